about: Plain text is a new message for the model, and no answer to a node tool's pause.
agent: node_tool_kinds
queries: [Order a spring, four, Monday]
model:
  - { call: order, args: { part: spring } }
  - { turn: 2, text: Use the form. }
  - { turn: 3, text: Monday it is. }
expect:
  turns: { 2: { texts: [Use the form.] } }
