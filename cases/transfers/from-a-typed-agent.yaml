about: An agent with an output schema and no tools has a sub-agent.
agent: from_a_typed_agent
via: server
queries: [Go on.]
model: [{ transfer: agent_2 }, Answer 32.]
expect:
  transfers: [agent_2]
