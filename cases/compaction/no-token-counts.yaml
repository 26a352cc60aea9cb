about: Without token counts, the size of a short history is estimated, and it is sent whole.
agent: token_compaction
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: false }
  - { text: Yacht logged., when: Keep the log, usage: false }
expect:
  requests: [{}, { history: { $count: 3 } }]
