about: A pending confirmation runs its tool once after a hand-over from the reference.
agent: gated_tools
via: server
store: postgres
queries: [Close account 7, { handoverFrom: reference }, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, Closed.]
expect:
  turns:
    2:
      state: { closed_7: 1 }
