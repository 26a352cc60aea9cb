about: After a part without content and an error without a message, a task that waits for two calls gets one answer.
agent: scripted_task_states
via: a2a
a2aExecutor: new
queries: [signature, code, input input, { answer: ask_dispatcher, with: { line: clear } }]
expect:
  taskStates: [completed, failed, input-required, input-required]
