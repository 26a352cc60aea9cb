about: The summariser is shown the calls and results that its summary replaces.
agent: token_compaction
via: server
queries: [A barge at dawn]
model:
  - { call: read_gauge, args: { place: weir } }
  - { call: read_gauge, args: { place: basin }, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn }
  - { text: Barge logged., when: Keep the log }
expect:
  requests: [{}, {}, { history: { $contains: { name: read_gauge, result: { place: weir } } } }, {}]
