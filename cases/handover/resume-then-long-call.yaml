about: After `--resume`, a long-running call pauses a turn and the user types on.
agent: resume_then_long_call
via: run
queries:
  - Hello.
  - handoverFrom: reference
  - Go on.
  - Done.
model:
  - turn: 1
    text: Answer 32.
  - turn: 2
    call: tool_2
  - turn: 3
    text: Answer 32.
expect:
  calls: { $count: 1 }
