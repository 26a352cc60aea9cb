about: A pause carries a payload and a schema, and the typed reply reaches the next node.
agent: typed_pause
sample: workflows/request_input_advanced
via: server
queries: [taxi, { answer: adk_request_input, with: { euros: 30 } }]
expect:
  calls: [{ args: { payload: { claim_for: taxi } } }]
  outputs: { $contains: paid 30 }
