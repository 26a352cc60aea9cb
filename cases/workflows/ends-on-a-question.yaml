about: A workflow's last node asks a question, and is answered.
agent: ends_on_a_question
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: tea
expect:
  calls: [adk_request_input]
