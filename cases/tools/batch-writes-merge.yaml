about: The state writes of three calls in one reply are all kept.
agent: batch_state_writes
sample: tools/parallel_functions
queries: [Count them]
model:
  - calls:
      - { call: count, args: { bird: wren, seen: 2 } }
      - { call: count, args: { bird: rook, seen: 9 } }
      - { call: count, args: { bird: owl, seen: 1 } }
  - Counted.
expect:
  state: { wren: 2, rook: 9, owl: 1 }
