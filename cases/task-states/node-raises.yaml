about: A served workflow's node raises, and the task fails.
agent: data_into_agent_node
via: a2a
a2aExecutor: [legacy, new]
queries: [ruin]
expect:
  taskStates: [failed]
  errors: [{ message: Nothing is left to survey. }]
