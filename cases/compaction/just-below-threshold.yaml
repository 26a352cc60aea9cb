about: The messages since the last prompt count towards the threshold.
agent: token_compaction
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 998 } }
  - { text: A barge passed., asked: A barge at dawn, turn: 2 }
  - { text: Yacht logged., when: Keep the log }
expect:
  requests: { $count: 3 }
