about: After an input request and then text, the task ends input-required and keeps that state's message.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [input clear]
expect:
  taskStates: [input-required]
  tasks:
    - earlier: [submitted, working]
      message: { $contains: { name: ask_dispatcher } }
