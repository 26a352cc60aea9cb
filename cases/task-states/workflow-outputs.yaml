about: A served workflow of function nodes completes its task.
agent: laundry
via: a2a
queries: [towels]
expect:
  taskStates: [completed]
  outputs: { $contains: washed towels }
