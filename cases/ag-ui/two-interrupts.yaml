about: Two pending calls give two interrupts, and approving both runs both.
agent: gated_tools
via: ag-ui
queries:
  - Close accounts 7 and 8
  - [{ approve: close_account }, { approve: close_account }]
model:
  - calls:
      - { call: close_account, args: { account: "7" } }
      - { call: close_account, args: { account: "8" } }
  - Both are closed.
expect:
  turns:
    1:
      state: { closed_7: { $absent: true }, closed_8: { $absent: true } }
      uiEvents: { $contains: { finished: { interrupts: [{ args: { account: "7" } }, { args: { account: "8" } }] } } }
    2: { state: { closed_7: 1, closed_8: 1 } }
