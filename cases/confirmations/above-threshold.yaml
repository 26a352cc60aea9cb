about: A conditional gate asks for a large amount, and approval sends it once.
agent: gated_tools
sample: hitl/human_tool_confirmation
via: server
queries: [Send 400, { approve: send_money }]
model: [{ call: send_money, args: { amount: 400 } }, Sent.]
expect:
  turns:
    1: { confirmations: [{ tool: send_money, args: { amount: 400 } }], state: { sent: { $absent: true } } }
    2: { state: { sent: 400 } }
