about: The user talks past a confirmation that the candidate asked for before the hand-over.
agent: past_a_gate_from_candidate
via: run
queries:
  - Hello.
  - handoverFrom: candidate
  - Go on.
model:
  - turn: 1
    call: tool_3
  - turn: 2
    text: Answer 32.
expect:
  finalText: Answer 32.
