about: An agent with a local executor passes on a reply that holds no code.
agent: local_code_blocks
queries: [How large is the meadow?]
model: [Tell me its sides first.]
expect:
  requests: { $count: 1 }
  finalText: Tell me its sides first.
