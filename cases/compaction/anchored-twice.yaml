about: A second rolling summary takes in the first.
agent: anchored_compaction
via: server
queries: [A barge at dawn]
model:
  - { call: read_gauge, args: { place: weir }, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn }
  - { call: read_gauge, args: { place: basin }, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed the weir., asked: A barge passed. }
  - { text: Barge logged., when: Keep the log }
expect:
  requests:
    - {}
    - {}
    - {}
    - history: { $contains: { speaker: summary, text: A barge passed. } }
    - history: [{ text: { $contains: passed the weir. } }, { call: { place: basin } }, { result: { place: basin } }]
