about: A failed request leaves nothing behind for the next one.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [error, { fresh: clear }]
expect:
  tasks: [{ state: failed }, { state: completed, content: { $lacks: { text: { $contains: stuck } } } }]
