about: A fixed instruction is kept apart from the one that changes with each turn.
agent: static_instruction
sample: context_management/static_instruction
state: { move: 12 }
queries: [May I castle?]
model: [You may.]
expect:
  requests:
    - instruction: { $all: [{ $contains: Apply the rules of chess. }, { $lacks: move 12 }] }
      history: { $contains: { text: { $contains: It is move 12. } } }
