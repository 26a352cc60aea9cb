about: The model answers 429 in the first of two turns.
agent: plain_chat
queries: [Hello, Hello again]
model: [{ http: 429 }, Welcome in.]
expect:
  errors: [{ message: { $contains: Scripted HTTP 429 } }]
