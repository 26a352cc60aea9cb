about: An answer that breaks a pause's schema is refused, and the next node does not run.
agent: typed_pause
via: server
queries: [taxi, { answer: adk_request_input, with: { euros: plenty } }]
expect:
  turns: { 2: { outcome: failed, outputs: [] } }
