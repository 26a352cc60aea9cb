about: A refused interrupt leaves the tool unrun.
agent: gated_tools
via: ag-ui
queries: [Close account 7, { reject: close_account }]
model: [{ call: close_account, args: { account: "7" } }, It stays open.]
expect:
  state: { closed_7: { $absent: true } }
  turns:
    2: { finalText: It stays open., uiEvents: { $contains: { finished: { interrupts: [] } } } }
