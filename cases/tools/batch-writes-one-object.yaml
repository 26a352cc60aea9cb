about: Two calls in one reply write different sub-keys of one state object.
agent: batch_state_writes
queries: [List them]
model:
  - calls:
      - { call: list_bird, args: { bird: wren, seen: 2 } }
      - { call: list_bird, args: { bird: rook, seen: 9 } }
  - Listed.
expect:
  state: { birds: { rook: 9 } }
