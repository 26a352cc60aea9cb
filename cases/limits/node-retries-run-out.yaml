about: A node that fails on its last attempt fails the turn with that error.
agent: node_limits
via: server
queries: [weeds]
expect:
  outcome: failed
  errors: { $contains: { message: Snagged on cast 2. } }
