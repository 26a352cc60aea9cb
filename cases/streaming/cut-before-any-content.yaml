about: A streamed answer is cut off before it has any content.
agent: cut_before_any_content
via: server
streaming: true
queries:
  - Go on.
model:
  - candidate:
      finishReason: MAX_TOKENS
expect:
  errors: [MAX_TOKENS]
