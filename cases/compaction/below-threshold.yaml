about: A history whose prompt stays below the threshold is sent whole.
agent: token_compaction
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 900 } }
  - { text: Yacht logged., when: Keep the log, usage: { promptTokenCount: 950 } }
expect:
  requests: [{}, { history: [{ text: A barge at dawn }, { text: Barge logged. }, { text: A yacht at noon }] }]
