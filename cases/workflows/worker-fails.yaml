about: When one item fails, the node fails, and items that have not started never do.
agent: one_at_a_time
via: server
queries: ['["bun", "ice", "tart"]']
expect:
  outcome: failed
  outputs: [[bun, ice, tart], bun]
