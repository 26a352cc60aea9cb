about: Scoped keys that a session is created with are shared like those that a tool writes, and a `temp:` key is not kept.
agent: scoped_state
via: server
state: { lane: s, "user:locker": s, "app:depth": s, "temp:towel": s }
queries: [Read, { fresh: Read, state: {} }, { fresh: Read, user: kim, state: { lane: k } }]
model: [{ call: read_marks }, Read., { call: read_marks }, Read., { call: read_marks }, Read.]
expect:
  turns:
    1: { results: [{ response: { lane: s, "user:locker": s, "app:depth": s, "temp:towel": none } }] }
    2: { results: [{ response: { lane: none, "user:locker": s, "app:depth": s, "temp:towel": none } }] }
    3: { results: [{ response: { lane: k, "user:locker": none, "app:depth": s, "temp:towel": none } }] }
