about: Two pending calls are approved one turn after the other, the second call first.
agent: gated_tools
via: server
queries:
  - Close accounts 7 and 8
  - { approve: close_account, nth: 2 }
  - { approve: close_account }
model:
  - calls:
      - { call: close_account, args: { account: "7" } }
      - { call: close_account, args: { account: "8" } }
  - { turn: 2, text: 8 is closed. }
  - { turn: 3, text: 7 is closed. }
expect:
  turns:
    2: { state: { closed_7: { $absent: true }, closed_8: 1 } }
    3: { state: { closed_7: 1, closed_8: 1 } }
