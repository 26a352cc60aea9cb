about: A prompt that is still too long after a summary leads to another, which takes in the first.
agent: token_compaction
via: server
queries: [A barge at dawn, A yacht at noon, A punt at dusk]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn, turn: 2 }
  - { text: Yacht logged., when: Keep the log, usage: { promptTokenCount: 1200 } }
  - { text: Two boats passed., asked: A barge passed., turn: 2 }
  - { text: Two boats passed., asked: A barge passed., turn: 3 }
  - { text: Punt logged., when: Keep the log }
expect:
  requests: { $contains: { history: { $contains: { speaker: summary, text: A barge passed. } } } }
  finalText: Punt logged.
