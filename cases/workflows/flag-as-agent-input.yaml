about: A function node hands an agent node a flag.
agent: flag_as_agent_input
via: server
queries:
  - Hello.
model:
  - Answer 32.
expect:
  outputs: { $count: 2 }
