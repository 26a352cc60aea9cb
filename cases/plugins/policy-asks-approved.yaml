about: A call that a policy holds back runs once the user approves.
agent: tool_policy
via: server
queries: [Open it wide, { approve: open_sluice }]
model:
  [
    { call: open_sluice, args: { turns: 5 }, turn: 1 },
    { text: Please confirm., turn: 1 },
    { text: It is open., turn: 2 },
  ]
expect:
  outcome: completed
  confirmations: [open_sluice]
  turns:
    2: { results: [{ response: { opened: 5 } }] }
