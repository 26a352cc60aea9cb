about: The result of an ungated call survives the pause of a gated call in the same reply.
agent: gated_tools
via: server
queries: [Check my balance and close account 7, { approve: close_account }]
model:
  - calls:
      - { call: get_balance }
      - { call: close_account, args: { account: "7" } }
  - Done.
expect:
  results: { $anyOrder: [get_balance, close_account] }
  requests: [{}, { history: { $contains: { result: { balance: 250 } } } }]
