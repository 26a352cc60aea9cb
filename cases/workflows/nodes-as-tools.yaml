about: A node and a workflow are used as tools, and the workflow pauses for input.
agent: nodes_as_tools
sample: workflows/node_as_tool
via: server
queries: [Measure and paint the fork, { answer: adk_request_input, with: { colour: red } }]
model:
  - { call: measure, args: { part: fork } }
  - { call: paint, args: { part: fork } }
  - { turn: 2, text: It is red now. }
expect:
  results: [{ name: measure, response: { mm: 4 } }, { name: paint, response: { painted: red } }]
