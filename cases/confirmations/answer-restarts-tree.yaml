about: An approval goes to the agent that asked for it, and the earlier steps of its sequence do not run again.
agent: gate_last_in_sequence
via: server
queries: [Buy the lamp, { approve: charge_card }]
model:
  - { when: Quote the price, text: Twenty euros. }
  - { when: Take the payment, call: charge_card }
  - { when: Quote the price, text: Still twenty euros. }
  - { when: Take the payment, text: Paid. }
expect:
  turns:
    2: { results: [charge_card], texts: [Paid.] }
