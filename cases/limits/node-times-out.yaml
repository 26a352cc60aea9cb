about: A node that outlasts its time limit fails the turn.
agent: node_limits
via: server
queries: [calm]
expect:
  outcome: failed
  errors: { $contains: { message: { $contains: timed out } } }
  outputs: []
