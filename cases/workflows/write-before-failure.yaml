about: A node writes to the state, and then raises.
agent: write_before_failure
via: server
queries:
  - Hello.
expect:
  outcome: failed
  state: { memo: blue }
