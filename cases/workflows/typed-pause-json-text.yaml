about: An answer that holds JSON as text is parsed for a pause whose schema wants an object.
agent: typed_pause
via: server
queries: [taxi, { answer: adk_request_input, with: { result: '{"euros": 30}' } }]
expect:
  outputs: { $contains: paid 30 }
