about: Code picks one sub-agent from the state, in every turn, and the other never runs.
agent: routed_agents
state: { shift: night }
queries: [A room please, And a key]
model: [Number nine., Here it is.]
expect:
  authors: [night]
  texts: [Number nine., Here it is.]
