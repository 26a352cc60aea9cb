about: A conditional gate lets a small amount through without asking.
agent: gated_tools
queries: [Send 40]
model: [{ call: send_money, args: { amount: 40 } }, Sent.]
expect:
  confirmations: []
  state: { sent: 40 }
