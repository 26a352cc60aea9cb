about: The model reaches its token limit in the middle of an answer.
agent: cut_answer_with_text
via: a2a
queries:
  - Hello.
model:
  - text: Half an
    candidate:
      finishReason: MAX_TOKENS
expect:
  taskStates: [completed]
