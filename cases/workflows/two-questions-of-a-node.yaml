about: The node after one that asked two questions gets both answers.
agent: questions
via: server
queries:
  - both
  - [
      { answer: adk_request_input, args: { interruptId: width }, with: { result: 50 } },
      { answer: adk_request_input, args: { interruptId: height }, with: { result: 70 } },
    ]
expect:
  outputs: [{ noted: { width: 50, height: 70 } }]
