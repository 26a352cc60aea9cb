about: The next agent is told what the last one said, and not what it thought.
agent: sub_agent_transfers
queries: [My chain broke, Well?]
model:
  - parts: [{ text: Not my field., thought: true }, { text: One moment. }]
  - { transfer: repairs }
  - Bring it in.
expect:
  finalText: Bring it in.
