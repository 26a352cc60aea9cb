about: A task node ends a turn without finishing, and the user types on.
agent: unfinished_task
via: server
queries:
  - Hello.
  - Go on.
model:
  - turn: 1
    call: tool_4
  - turn: 2
    call: finish_task
    args:
      result: Oak
expect:
  state: { runs: 1 }
