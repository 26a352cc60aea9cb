about: One callback answers in a tool's place, and another edits the model's reply.
agent: callback_overrides
sample: core/callbacks
queries: [When is the boat north?]
model: [{ call: next_crossing, args: { port: north } }, No boat today.]
expect:
  results: [{ response: { $exactly: { cancelled: true } } }]
  finalText: NO BOAT TODAY.
