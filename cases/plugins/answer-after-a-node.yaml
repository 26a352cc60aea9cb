about: An after-agent hook adds an answer to that of an agent node.
agent: answer_after_a_node
via: server
queries:
  - Hello.
model:
  - Answer 32.
expect: { outcome: completed }
