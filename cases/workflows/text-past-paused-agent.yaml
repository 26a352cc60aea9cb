about: The user types on while the first node waits for a confirmation.
agent: text_past_paused_agent
via: server
queries:
  - Hello.
  - Go on.
model:
  - turn: 1
    call: tool_3
  - turn: 2
    text: Answer 32.
expect:
  confirmations: { $count: 1 }
