about: After text and then an input request, the task ends input-required and keeps that state's message.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [clear input]
expect:
  taskStates: [input-required]
  tasks:
    - earlier: [submitted, working]
      message: { $contains: { name: ask_dispatcher } }
