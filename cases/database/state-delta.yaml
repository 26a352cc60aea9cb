about: State that is sent with a message is there for that turn's tools, and stays in its scope.
agent: scoped_state
via: server
store: postgres
queries:
  - { text: Read, stateDelta: { lane: d, "user:locker": d, "app:depth": d } }
  - { fresh: Read }
model: [{ call: read_marks }, Read., { call: read_marks }, Read.]
expect:
  turns:
    1: { results: [{ response: { lane: d, "user:locker": d, "app:depth": d, "temp:towel": none } }] }
    2: { results: [{ response: { lane: none, "user:locker": d, "app:depth": d, "temp:towel": none } }] }
