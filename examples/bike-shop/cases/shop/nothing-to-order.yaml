about: An unknown part, too little stock and an empty cart each come back as a result that the model can explain.
queries: [I want the old brass bell and five light tubes., Order whatever you have for Jonas.]
model:
  - { call: add_to_cart, args: { sku: BELL-OLD } }
  - { call: add_to_cart, args: { sku: TUBE-TPU, quantity: 5 } }
  - We no longer sell that bell, and only two light tubes are left.
  - { call: checkout, args: { customer_name: Jonas } }
  - Your cart is empty, so I ordered nothing.
