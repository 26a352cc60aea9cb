about: A task completes although the agent only changes state.
agent: scripted_task_states
via: a2a
queries: [state]
expect:
  taskStates: [completed]
  state: { signal: green }
