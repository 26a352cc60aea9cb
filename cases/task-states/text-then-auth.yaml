about: After text and then a credential request, the task ends auth-required and keeps that state's message.
agent: scripted_task_states
via: a2a
a2aExecutor: [legacy, new]
queries: [clear auth]
expect:
  taskStates: [auth-required]
  tasks:
    - earlier: [submitted, working]
      message: { $contains: { name: adk_request_credential } }
