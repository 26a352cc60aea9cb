about: A node that reruns on its answer is followed by a second question.
agent: two_questions_first_reruns
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: Oak
  - answer: adk_request_input
    with:
      result: Elm
expect:
  outputs: { $count: 2 }
