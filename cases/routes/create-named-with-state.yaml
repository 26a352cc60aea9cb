about: A session with a chosen id starts with the state in the request's body.
agent: scoped_state
via: server
queries:
  - { request: "POST /apps/{app}/users/{user}/sessions/gala", body: { state: { lane: a } } }
  - { request: "POST /apps/{app}/users/{user}/sessions/heats", body: { lane: a } }
expect:
  responses: [200, 200]
