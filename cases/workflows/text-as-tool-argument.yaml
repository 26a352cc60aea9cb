about: A tool node with one required parameter takes plain text as its value.
agent: tool_node_inputs
via: server
queries: [attic]
expect:
  outcome: completed
  outputs: [{ rang: attic }]
