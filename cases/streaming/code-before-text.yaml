about: One streamed chunk holds code, its result and the answer, and they are saved in that order.
agent: code_execution
via: server
streaming: true
queries: [Six times seven?]
model:
  - parts:
      - executableCode: { language: PYTHON, code: print(6 * 7) }
      - codeExecutionResult: { outcome: OUTCOME_OK, output: "42" }
    text: It is 42.
expect:
  finalText: It is 42.
