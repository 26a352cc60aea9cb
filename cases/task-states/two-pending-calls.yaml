about: Two replies of one turn each start a long-running call.
agent: two_pending_calls
via: a2a
queries:
  - Hello.
model:
  - call: tool_2
  - call: tool_3
  - Answer 21.
expect:
  taskStates: [input-required]
