about: A node tool's pause refuses an answer that breaks its schema, and takes a right one afterwards.
agent: node_tool_kinds
via: server
queries:
  - Order a spring
  - { answer: adk_request_input, with: { mm: long } }
  - { answer: adk_request_input, with: { mm: 4 } }
model:
  - { call: order, args: { part: spring } }
  - { turn: 3, text: Still waiting. }
expect:
  turns: { 2: { outcome: failed }, 3: { calls: [{ args: { payload: { mm: 4 } } }] } }
