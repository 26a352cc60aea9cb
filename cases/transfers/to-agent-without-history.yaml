about: The target of a transfer is shown only the current turn.
agent: to_agent_without_history
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    transfer: agent_2
  - when: Act as agent_2.
    text: Answer 32.
expect:
  transfers: { $count: 1 }
