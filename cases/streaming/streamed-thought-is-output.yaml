about: A streamed thought ahead of a call is not the output of an agent node.
agent: tools_in_agent_node
via: server
streaming: true
queries: [Did it rain?]
model: [{ parts: [{ text: The gauge will tell., thought: true }], call: read_gauge }, Four millimetres.]
expect:
  outputs: [Four millimetres.]
