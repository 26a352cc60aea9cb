about: The state that a session began with is still there after a hand-over from the reference.
agent: scoped_state
via: [server, run]
store: postgres
state: { lane: s }
queries: [Hello, { handoverFrom: reference }, Read]
model: [Hello., { call: read_marks }, Read.]
expect:
  state: { lane: s }
