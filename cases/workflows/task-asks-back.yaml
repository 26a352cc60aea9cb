about: A task agent with an output key answers in words, without finishing.
agent: task_asks_back
via: server
queries:
  - Hello.
model:
  - Which one?
expect:
  outcome: completed
