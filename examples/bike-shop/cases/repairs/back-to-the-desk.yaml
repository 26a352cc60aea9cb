about: The workshop hands a returning customer back to the front desk, where the cart is still waiting.
via: server
state:
  cart: [{ sku: TUBE-700, name: Inner tube 700c, quantity: 1, price_cents: 850 }]
queries: ["Can you fix a flat on 15 May 2030?", "I will do it myself. What is in my cart?"]
model:
  - { transfer: repairs }
  - { call: list_repair_slots, args: { service: flat_tire, day: "2030-05-15" } }
  - Yes, at 09:00 or 14:30.
  - { transfer: front_desk }
  - { call: view_cart }
  - One inner tube, for 8.50 EUR.
