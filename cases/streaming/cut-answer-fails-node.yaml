about: A streamed answer is cut off by the token limit in a sequence that is a workflow node, and the next node still runs.
agent: gate_in_sequence_node
via: server
streaming: true
queries: [What do I owe?]
model: [{ text: Nothing at a, candidate: { finishReason: MAX_TOKENS } }]
expect:
  outcome: completed
  outputs: [{ payment: null }]
