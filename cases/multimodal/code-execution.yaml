about: The model runs code on its side, and the code and its result are saved and sent back.
agent: code_execution
sample: code_execution/code_execution
queries: [Six times seven?, Thanks]
model:
  - parts:
      - executableCode: { language: PYTHON, code: print(6 * 7) }
      - codeExecutionResult: { outcome: OUTCOME_OK, output: "42" }
    text: It is 42.
  - You are welcome.
expect:
  requests: [{ tools: [codeExecution] }, { history: { $contains: { name: codeExecutionResult } } }]
