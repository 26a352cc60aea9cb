about: A single-turn sub-agent is offered to its parent as a tool.
agent: single_turn_sub_agent
sample: multi_agent/single_turn_sub_agent
queries: [Is the soup ready?]
model:
  - { call: taster, args: { request: The soup } }
  - { when: Taste the dish, text: Needs salt. }
  - Nearly.
expect:
  results: [{ name: taster, response: { $contains: Needs salt. } }]
