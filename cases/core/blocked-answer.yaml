about: A reply that was stopped for safety and has no content becomes an error, and the next turn runs.
agent: plain_chat
via: server
queries: [Hello, Hello again]
model: [{ parts: [], candidate: { finishReason: SAFETY } }, Welcome.]
expect:
  errors: [SAFETY]
  finalText: Welcome.
