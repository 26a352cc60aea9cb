about: An answer to a question that takes a number or text stays text when it looks like a number.
agent: questions
via: server
queries:
  - digits
  - { answer: adk_request_input, args: { interruptId: number }, with: { result: "42" } }
expect:
  outputs: [{ noted: "42" }]
