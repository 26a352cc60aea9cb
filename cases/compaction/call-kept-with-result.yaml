about: A compaction in the middle of a turn keeps a call together with its result.
agent: token_compaction
via: server
queries: [A barge at dawn]
model:
  - { call: read_gauge, args: { place: weir }, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn }
  - { text: Barge logged., when: Keep the log }
expect:
  requests:
    [
      {},
      {},
      { history: [{ text: { $contains: A barge passed. } }, { call: { place: weir } }, { result: { metres: 3 } }] },
    ]
