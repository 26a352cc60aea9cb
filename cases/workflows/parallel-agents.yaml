about: Two agents run in parallel and each writes its own output key.
agent: parallel_agents
queries: [Look around]
model:
  - { when: Scout the north, text: Hills. }
  - { when: Scout the south, text: Marsh. }
expect:
  state: { north: Hills., south: Marsh. }
