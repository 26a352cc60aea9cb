about: A node raises after an agent node has answered, so that neither command saves a session.
agent: node_raises_after_an_agent
via: run
expect:
  outcome: failed
queries:
  - Hello.
model:
  - Answer 32.
