about: The cart fills over several turns, and the checkout empties it.
via: [run, server]
queries:
  - Two 700c tubes, please.
  - Add one more, and the last two light ones. What does that come to?
  - Order it for Mara.
model:
  - { call: add_to_cart, args: { sku: TUBE-700, quantity: 2 } }
  - Two tubes are in your cart.
  - { call: add_to_cart, args: { sku: TUBE-700 } } # without a quantity, to reach the default
  - { call: add_to_cart, args: { sku: TUBE-TPU, quantity: 2 } } # exactly the stock
  - { call: view_cart }
  - That comes to 65.48 EUR.
  - { call: checkout, args: { customer_name: Mara } }
  - It is ordered. Show your pickup code at the counter.
expect:
  calls: [add_to_cart, add_to_cart, add_to_cart, view_cart, checkout]
  state: { cart: [], last_order_id: A-1042 }
