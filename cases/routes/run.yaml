about: Both run routes answer with the turn's events, without the user's own.
agent: plain_chat
via: server
queries:
  - request: POST /run
    body:
      {
        appName: "{app}",
        userId: "{user}",
        sessionId: "{session}",
        newMessage: { role: user, parts: [{ text: Hello }] },
      }
  - request: POST /run_sse
    body:
      {
        appName: "{app}",
        userId: "{user}",
        sessionId: "{session}",
        newMessage: { role: user, parts: [{ text: Hello }] },
      }
model: [One., Two.]
expect:
  responses:
    - { status: 200, body: ["‹the events of turn 1, after its first›"] }
    - { status: 200, body: ["‹the events of turn 2, after its first›"] }
