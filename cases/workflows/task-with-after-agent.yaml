about: A task agent with an after-agent callback finishes its task.
agent: task_with_after_agent
via: server
queries:
  - Hello.
model:
  - call: finish_task
    args:
      result: tea
expect:
  outcome: completed
