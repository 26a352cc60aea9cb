about: With progressive streaming on, every chunk is partial, and thoughts and text are saved joined and in order.
agent: plain_chat
via: server
streaming: true
env: { ADK_ENABLE_PROGRESSIVE_SSE_STREAMING: "1" }
queries: [Hello]
model:
  - chunks:
      - parts: [{ text: "A guest", thought: true }]
      - parts: [{ text: " is here.", thought: true }]
      - Good
      - " day."
expect:
  partials: [{ thought: A guest }, { thought: " is here." }, Good, " day."]
  texts: [Good day.]
