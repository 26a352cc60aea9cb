about: A served loop completes its task when a tool ends it.
agent: loop_escalation
via: a2a
a2aExecutor: new
scripted: true
queries: [A verse about rain]
model: [Rain falls., { call: accept }, An afterthought.]
expect:
  taskStates: [completed]
