about: Code that the model ran through the Interactions API is saved with its result, ahead of the answer.
agent: interactions_api
queries: [Add them up]
model:
  - parts:
      - executableCode: { language: PYTHON, code: print(1 + 2) }
      - codeExecutionResult: { outcome: OUTCOME_OK, output: "3" }
      - text: Three.
expect:
  finalText: Three.
  events: { $contains: { content: { parts: { $contains: { executableCode: { code: print(1 + 2) } } } } } }
