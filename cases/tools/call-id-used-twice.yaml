about: When the model gives two calls one id, each keeps its own result in the history.
agent: anchored_compaction
queries: [Read both gauges]
model:
  - parts: [{ functionCall: { id: call_0, name: read_gauge, args: { place: weir } } }]
  - parts: [{ functionCall: { id: call_0, name: read_gauge, args: { place: basin } } }]
  - Both are level.
expect:
  results: [{ response: { place: weir } }, { response: { place: basin } }]
