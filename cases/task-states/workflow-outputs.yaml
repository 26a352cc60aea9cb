about: A served workflow of function nodes completes its task.
agent: function_nodes
via: a2a
a2aExecutor: [legacy, new]
queries: [towels]
expect:
  taskStates: [completed]
  outputs: { $contains: washed towels }
