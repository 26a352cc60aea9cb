about: A node without output comes before two questions.
agent: silent_node_before_two_questions
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: Oak
  - answer: adk_request_input
    with:
      result: Elm
model:
  - turn: 1
    call: tool_3
  - turn: 2
    text: Answer 32.
expect:
  outcome: completed
  calls: { $count: 3 }
