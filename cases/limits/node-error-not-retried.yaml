about: An error that the retry settings do not list fails the turn at the first attempt.
agent: node_limits
via: server
queries: [storm]
expect:
  outcome: failed
  errors: { $contains: { message: Blown off on cast 1. } }
