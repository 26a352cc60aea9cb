about: An agent transfers after a long-running tool has given an interim result, and the target answers.
agent: long_call_then_transfer
queries: [My car has stopped]
model: [{ call: call_tow_truck }, { transfer: rentals }, A spare car is ready.]
expect:
  transfers: [rentals]
  finalText: A spare car is ready.
