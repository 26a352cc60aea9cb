about: A request for confirmation stops a sequence, so that its later steps wait for the answer.
agent: gate_first_in_sequence
queries: [Send me the lamp]
model: [{ call: charge_card }, { when: Ship the parcel, text: Shipped. }]
expect:
  confirmations: [charge_card]
  authors: [cashier]
