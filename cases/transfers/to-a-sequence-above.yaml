about: An agent with a sub-agent transfers to the sequence that it is part of.
agent: to_a_sequence_above
via: server
queries:
  - Hello.
model:
  - transfer: sequence_1
  - { text: Asked once more. }
expect: { outcome: completed }
