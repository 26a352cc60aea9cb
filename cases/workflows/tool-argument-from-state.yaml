about: A tool node takes a required argument that its input lacks from the state.
agent: tool_node_inputs
via: server
state: { room: cellar }
queries: ["{}"]
expect:
  outputs: [{ rang: cellar }]
