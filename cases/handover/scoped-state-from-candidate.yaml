about: State of every scope is still there after a hand-over from the candidate.
agent: scoped_state
via: [server, run]
store: postgres
queries: [Check me in, { handoverFrom: candidate }, Read]
model: [{ call: check_in, args: { mark: m1 } }, Done., { call: read_marks }, Read.]
expect:
  turns:
    2:
      results: [{ response: { lane: m1, "user:locker": m1, "app:depth": m1, "temp:towel": none } }]
