about: A node that ends in time, without an error, runs once.
agent: node_limits
via: server
queries: [river]
expect:
  errors: []
  outputs: [a perch]
