about: A task completes although the agent only changes state.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [state]
expect:
  taskStates: [completed]
  state: { signal: green }
