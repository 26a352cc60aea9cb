about: Two pending calls of one tool are answered independently in one message.
agent: gated_tools
via: server
queries:
  - Close accounts 7 and 8
  - [{ reject: close_account, args: { account: "7" } }, { approve: close_account, args: { account: "8" } }]
model:
  - calls:
      - { call: close_account, args: { account: "7" } }
      - { call: close_account, args: { account: "8" } }
  - Only 8 is closed.
expect:
  confirmations: [close_account, close_account]
  state: { closed_7: { $absent: true }, closed_8: 1 }
