about: An after-tool callback replaces the result of finish_task.
agent: finish_result_replaced
via: server
queries:
  - Hello.
model:
  - call: finish_task
    args:
      result: tea
  - One more answer.
expect:
  outcome: completed
