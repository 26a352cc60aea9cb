about: An agent that is used as a tool reads a temporary key that its caller wrote in this turn.
agent: temp_key_for_agent_tool
via: server
queries: [How do I say "small"?]
model:
  - call: pick_dialect
  - { call: translator, args: { request: small } }
  - text: Wee.
  - text: You say "wee".
expect:
  outcome: completed
