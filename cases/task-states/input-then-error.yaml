about: After an input request and then an error, the task ends failed and keeps that state's message.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [input error]
expect:
  taskStates: [failed]
  tasks:
    - earlier: [submitted, working]
      message: { $contains: { text: { $contains: The signal is stuck. } } }
