about: A pause ends in one interrupt, and resuming runs the tool with its original arguments.
agent: gated_tools
via: ag-ui
queries: [Close account 7, { approve: close_account }]
model: [{ call: close_account, args: { account: "7" } }, Closed.]
expect:
  turns:
    1:
      state: { closed_7: { $absent: true } }
      uiEvents:
        $contains: { finished: { interrupts: [{ reason: confirmation, tool: close_account, args: { account: "7" } }] } }
    2:
      state: { closed_7: 1 }
      uiEvents: [{ name: close_account, result: { closed: "7" } }, { text: Closed. }, { finished: { interrupts: [] } }]
