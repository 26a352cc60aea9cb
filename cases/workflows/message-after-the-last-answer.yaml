about: A workflow that ended on a question gets another message.
agent: message_after_the_last_answer
via: server
queries:
  - Hello.
  - answer: adk_request_input
    args:
      message: What for question_5?
    with:
      size: 7
  - Go on.
expect:
  turns: { 3: { calls: [adk_request_input] } }
