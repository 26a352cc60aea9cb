about: A workflow node reports an error, and a later node still answers.
agent: node_error_event
via: a2a
a2aExecutor: [legacy, new]
queries: [Run]
expect:
  errors: [DROPPED]
  finalText: Over the line.
  taskStates: [failed]
