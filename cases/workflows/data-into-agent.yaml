about: A function node hands an object to an agent node, whose instruction also reads a number from the state.
agent: data_into_agent_node
queries: [cottage]
model: [About 120.]
expect:
  requests: [{ history: [{ text: { $contains: cottage } }] }]
