about: A deleted session cannot be read or run, and its user's state outlives it.
agent: scoped_state
via: server
store: postgres
queries:
  - Check me in
  - { request: "DELETE /apps/{app}/users/{user}/sessions/{session}" }
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}" }
  - { request: "DELETE /apps/{app}/users/{user}/sessions/{session}" }
  - { fresh: Read }
model: [{ call: check_in, args: { mark: m1 } }, Done., { call: read_marks }, Read.]
expect:
  turns:
    3: { responses: [404] }
    5: { results: [{ response: { lane: none, "user:locker": m1, "app:depth": m1, "temp:towel": none } }] }
