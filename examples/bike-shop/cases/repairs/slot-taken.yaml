about: The backend refuses a slot that has just been taken.
services:
  SHOP_API:
    - { request: POST /bookings, status: 409, body: { detail: The slot is taken. } }
queries: [Book slot S-1 for a tune-up. I am Jonas.]
model:
  - { transfer: repairs }
  - { call: book_repair, args: { service: tune_up, slot_id: S-1, customer_name: Jonas } }
  - Someone has just taken that slot. Shall I look for another?
