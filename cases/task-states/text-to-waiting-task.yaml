about: Text that is sent to a task which waits for a call's response leaves the task waiting.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [input, clear]
expect:
  taskStates: [input-required, input-required]
