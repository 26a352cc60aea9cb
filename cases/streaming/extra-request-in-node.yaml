about: While streaming, a result that skips summarisation ends an agent node, and no later answer becomes its output.
agent: tools_in_agent_node
via: server
streaming: true
queries: [That is all for today]
model: [{ call: sign_off }, Good night.]
expect:
  results: [sign_off]
  outputs: []
