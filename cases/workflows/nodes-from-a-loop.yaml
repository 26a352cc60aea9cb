about: A loop in code launches a node until its result is high enough.
agent: nodes_from_loop
sample: workflows/dynamic_nodes
queries: [Climb]
expect:
  outputs: [400, 800, 1200, summit at 1200]
