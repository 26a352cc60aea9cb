about: When a node fails, a branch that is still at work is cancelled and goes no further.
agent: failing_branch
via: server
queries: [Tea]
expect:
  outcome: failed
  outputs: []
