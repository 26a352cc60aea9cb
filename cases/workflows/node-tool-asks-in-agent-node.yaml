about: A workflow's agent calls a node tool that asks the user, and the user answers.
agent: asking_tool_in_agent_node
via: server
queries: [One coat., { answer: adk_request_input, with: { size: 40 } }]
model:
  - { turn: 1, call: fitting, args: { garment: coat } }
  - { turn: 2, text: A coat in size 40. }
expect:
  outcome: completed
