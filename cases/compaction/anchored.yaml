about: A rolling summary at the head of the history takes the place of all but the last two events.
agent: anchored_compaction
via: server
queries: [A barge at dawn, A yacht at noon]
model:
  - { text: Barge logged., when: Keep the log, usage: { promptTokenCount: 1200 } }
  - { text: A barge passed., asked: A barge at dawn, turn: 2 }
  - { text: Yacht logged., when: Keep the log }
expect:
  turns:
    2:
      requests:
        $contains:
          agent: lock_keeper
          history:
            { $all: [{ $contains: { text: { $contains: A barge passed. } } }, { $lacks: { text: A barge at dawn } }] }
