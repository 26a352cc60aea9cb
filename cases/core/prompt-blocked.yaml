about: Gemini blocks a prompt, and its reason becomes an error event.
agent: plain_chat
via: server
queries: [Hello, Hello again]
model: [{ promptFeedback: { blockReason: SAFETY, blockReasonMessage: The prompt was blocked. } }, Welcome in.]
expect:
  errors: [{ code: SAFETY, message: The prompt was blocked. }]
  finalText: Welcome in.
