about: In a resumable app, one reply calls a long-running tool that returns nothing, and an ordinary one.
agent: open_call_in_resumable_app
via: server
queries:
  - Hello.
model:
  - calls:
      - call: tool_2
      - call: tool_3
  - One more answer.
expect:
  results: { $count: 1 }
