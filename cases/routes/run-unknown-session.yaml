about: Neither run route creates a session that does not exist.
agent: plain_chat
via: server
queries:
  - request: POST /run
    body:
      { appName: "{app}", userId: "{user}", sessionId: nobody, newMessage: { role: user, parts: [{ text: Hello }] } }
  - request: POST /run_sse
    body:
      { appName: "{app}", userId: "{user}", sessionId: nobody, newMessage: { role: user, parts: [{ text: Hello }] } }
expect:
  responses: [404, 404]
  requests: []
