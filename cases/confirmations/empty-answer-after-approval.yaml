about: The model's answer to an approved tool's result is cut off before any content.
agent: empty_answer_after_approval
via: server
queries:
  - Hello.
  - approve: tool_2
model:
  - turn: 1
    call: tool_2
  - turn: 2
    candidate:
      finishReason: MAX_TOKENS
  - turn: 2
    text: One more answer.
expect:
  outcome: completed
