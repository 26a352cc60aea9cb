about: A loop in code launches a node until its result is high enough.
agent: climber
sample: workflows/dynamic_nodes
queries: [Climb]
expect:
  outputs: [400, 800, 1200, summit at 1200]
