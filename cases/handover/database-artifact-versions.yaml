about: An artifact is saved before a hand-over, and again after it.
agent: database_artifact_versions
via: server
store: postgres
queries:
  - Hello.
  - handoverFrom: reference
  - Go on.
model:
  - turn: 1
    call: tool_2
  - turn: 1
    text: Answer 90.
  - turn: 2
    call: tool_2
  - turn: 2
    text: Answer 90.
expect:
  results: { $count: 2 }
