about: The server names its apps, and says that it is well.
agent: plain_chat
via: server
queries:
  - { request: "GET /list-apps" }
  - { request: "GET /health" }
  - { request: "GET /no-such-route" }
expect:
  responses: [{ status: 200, body: ["{app}"] }, 200, 404]
