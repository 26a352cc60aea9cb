about: A task agent has both an output schema and tools.
agent: typed_task_with_tools
via: server
queries:
  - Hello.
model:
  - call: finish_task
    args:
      grade: 7
      remark: tea
expect:
  calls: [finish_task]
