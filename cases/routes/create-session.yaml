about: A session is created with or without an id, and an id cannot be used twice.
agent: scoped_state
via: server
queries:
  - { request: "POST /apps/{app}/users/{user}/sessions", body: { state: { lane: a } } }
  - { request: "POST /apps/{app}/users/{user}/sessions/gala", body: {} }
  - { request: "POST /apps/{app}/users/{user}/sessions/gala", body: {} }
  - { request: "GET /apps/{app}/users/{user}/sessions/gala" }
expect:
  turns:
    1: { responses: [{ status: 200, body: { state: { lane: a }, events: [] } }] }
    2: { responses: [{ status: 200, body: { id: gala } }] }
    4: { responses: [{ status: 200, body: { id: gala } }] }
