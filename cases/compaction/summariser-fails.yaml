about: When the request for a summary fails, the agent answers from the whole history.
agent: token_compaction
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 1200 } }
  - { http: 400, asked: A barge at dawn, turn: 2 }
  - { text: Yacht logged., when: Keep the log }
expect:
  outcome: completed
  finalText: Yacht logged.
