about: A cancellation uses the id that the booking made up.
via: [run, server]
queries:
  - My brakes squeal. Is anything free on 14 May 2030?
  - The afternoon, please. I am Mara.
  - Please cancel that, I will be away.
model:
  - { transfer: repairs }
  - { call: list_repair_slots, args: { service: brakes, day: "2030-05-14" } }
  - There are slots at 09:00 and 14:30.
  - { call: book_repair, args: { service: brakes, slot_id: S-2, customer_name: Mara } }
  - You are booked for 14:30.
  - { call: cancel_repair, args: { booking_id: { $from: book_repair.booking_id }, reason: Away that day } }
  - It is cancelled.
expect:
  transfers: [repairs]
  state: { bookings: [] }
