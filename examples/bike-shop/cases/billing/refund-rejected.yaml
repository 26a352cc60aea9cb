about: A rejected refund is not paid.
via: server
queries: [The tube from order A-0977 leaks. I want my money back., { reject: refund_order }]
model:
  - { transfer: billing }
  - { call: get_order, args: { order_id: A-0977 } }
  - { call: refund_order, args: { order_id: A-0977, amount: 19.99, reason: Leaking valve } }
  - I am sorry, the refund was not approved.
expect:
  turns:
    1: { confirmations: [refund_order], state: { last_refund_id: { $absent: true } } }
    2: { state: { last_refund_id: { $absent: true } } }
