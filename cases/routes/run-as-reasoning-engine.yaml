about: The Agent Engine route runs a turn.
agent: plain_chat
via: server
queries:
  - request: POST /api/reasoning_engine
    body:
      {
        appName: "{app}",
        userId: "{user}",
        sessionId: "{session}",
        newMessage: { role: user, parts: [{ text: Hello }] },
      }
model: [One.]
expect:
  responses: [200]
  finalText: One.
