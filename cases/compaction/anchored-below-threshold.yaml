about: No rolling summary is written while every prompt stays below the threshold.
agent: anchored_compaction
via: server
queries: [A barge at dawn, A yacht at noon, A punt at dusk]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 600 } }
  - { text: Yacht logged., when: Keep the log, usage: { promptTokenCount: 700 } }
  - { text: A barge passed., asked: A barge at dawn }
  - { text: Punt logged., when: Keep the log, usage: { promptTokenCount: 800 } }
expect:
  requests: { $count: 3 }
