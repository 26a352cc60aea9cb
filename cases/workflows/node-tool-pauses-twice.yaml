about: The model is not asked while a node tool waits for its second answer, and callbacks see the resumed call.
agent: node_tool_kinds
via: server
queries:
  - Order a spring
  - { answer: adk_request_input, with: { mm: 4 } }
  - { answer: adk_request_input, with: { result: Monday } }
model:
  - { call: order, args: { part: spring } }
  - { turn: 2, text: Still waiting. }
  - { turn: 3, text: It comes on Monday. }
expect:
  results: [{ name: order, response: { due: Monday, stamped: true } }]
