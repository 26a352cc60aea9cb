about: One sub-agent hands over to its sibling.
agent: sub_agent_transfers
queries: [My invoice is wrong, And my kettle leaks]
model: [{ transfer: billing }, I have corrected it., { transfer: repairs }, Booked for Monday.]
expect:
  transfers: [billing, repairs]
  finalText: Booked for Monday.
