about: A client changes a session's state without running the agent.
agent: scoped_state
via: server
queries:
  - { request: "PATCH /apps/{app}/users/{user}/sessions/{session}", body: { stateDelta: { lane: p } } }
expect:
  responses: [{ status: 200, body: { state: { lane: p } } }]
