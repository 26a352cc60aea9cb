about: An approved tool skips summarisation.
agent: approved_tool_skips_summary
via: server
queries:
  - Hello.
  - approve: tool_2
model:
  - turn: 1
    call: tool_2
  - turn: 2
    text: One more answer.
expect:
  texts: []
