about: A served parallel agent completes its task once both of its agents have answered.
agent: parallel_agents
via: a2a
a2aExecutor: new
queries: [Look around]
model:
  - { when: Scout the north, text: Hills. }
  - { when: Scout the south, text: Marsh., delay: 1 }
expect:
  tasks: [{ state: completed, content: { $anyOrder: [{ text: Hills. }, { text: Marsh. }] } }]
