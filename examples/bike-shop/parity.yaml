agent: { py: py/src/bike_shop/assistant, ts: ts/src/agent.ts }
envFile: py/.env
env: { SHOP_CURRENCY: EUR } # not the default, so a side that ignores the setting differs
services:
  SHOP_API:
    - request: GET /parts
      body:
        parts: # out of price order, since the tool sorts them
          - { sku: TUBE-TPU, name: Light inner tube, price_cents: 1999, stock: 2 }
          - { sku: TUBE-700, name: Inner tube 700c, price_cents: 850, stock: 12 }
    - { request: GET /parts/TUBE-700, body: { sku: TUBE-700, name: Inner tube 700c, price_cents: 850, stock: 12 } }
    - { request: GET /parts/TUBE-TPU, body: { sku: TUBE-TPU, name: Light inner tube, price_cents: 1999, stock: 2 } }
    - { request: GET /parts/BELL-OLD, status: 404, body: { detail: No such part. } }
    - { request: POST /orders, status: 201, body: { order_id: A-1042 } }
    - request: GET /orders/*
      body:
        { order_id: A-0977, items: [{ sku: TUBE-TPU, quantity: 1 }], payments: [{ method: card, paid_cents: 1999 }] }
    - { request: POST /refunds, status: 201, body: { refund_id: R-311 } }
    - { request: GET /slots, body: { slots: [{ slot_id: S-1, starts: "09:00" }, { slot_id: S-2, starts: "14:30" }] } }
    - { request: POST /bookings, status: 201, body: { stand: 2 } }
    - { request: POST /bookings/*/cancel, body: { cancelled: true } }
