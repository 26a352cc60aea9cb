about: A streamed thought ahead of a call is not checked against the output schema of an agent node.
agent: output_schema_in_agent_node
via: server
streaming: true
queries: [Did it rain?]
model:
  - { parts: [{ text: The gauge will tell., thought: true }], call: read_gauge }
  - { call: set_model_response, args: { mm: 4 } }
expect:
  outcome: completed
  outputs: [{ mm: 4 }]
