about: A node launches one question twice, and the user answers the first.
agent: two_signatures
via: server
queries: [Here are the papers., { answer: adk_request_input, with: { name: Kim } }]
expect:
  outcome: completed
