about: A session is read back with its events and state, and is listed for its own user only.
agent: scoped_state
via: server
store: postgres
queries:
  - Check me in
  - { request: "GET /apps/{app}/users/{user}/sessions/{session}" }
  - { request: "GET /apps/{app}/users/{user}/sessions" }
  - { request: "GET /apps/{app}/users/kim/sessions" }
  - { request: "GET /apps/{app}/users/kim/sessions/{session}" }
model: [{ call: check_in, args: { mark: m1 } }, Done.]
expect:
  turns:
    2:
      {
        responses:
          [{ status: 200, body: { state: { lane: m1, "user:locker": m1 }, events: ["‹the events of turn 1›"] } }],
      }
    3: { responses: [200] }
    4: { responses: [200] }
    5: { responses: [404] }
