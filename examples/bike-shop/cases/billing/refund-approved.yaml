about: A refund is paid, in cents, only after it is approved.
via: server
queries: [The tube from order A-0977 leaks. I want my money back., { approve: refund_order }]
model:
  - { transfer: billing }
  - { call: get_order, args: { order_id: A-0977 } }
  - { call: refund_order, args: { order_id: A-0977, amount: 19.99, reason: Leaking valve } }
  - 19.99 EUR is on its way to your card.
expect:
  turns:
    1: { confirmations: [refund_order], state: { last_refund_id: { $absent: true } } }
    2: { state: { last_refund_id: R-311 } }
