about: A call that a policy holds back does not run when the user rejects it.
agent: tool_policy
via: server
queries: [Open it wide, { reject: open_sluice }]
model:
  [
    { call: open_sluice, args: { turns: 5 }, turn: 1 },
    { text: Please confirm., turn: 1 },
    { text: It stays shut., turn: 2 },
  ]
expect:
  outcome: completed
  confirmations: [open_sluice]
  results: { $lacks: { response: { opened: 5 } } }
