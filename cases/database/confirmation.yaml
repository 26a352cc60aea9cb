about: A confirmation that waits in the database runs its tool once.
agent: gated_tools
via: server
store: postgres
queries: [Close account 7, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, Closed.]
expect:
  state: { closed_7: 1 }
