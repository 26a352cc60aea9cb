about: In a resumable app, the user approves a call of a sequence's first agent.
agent: resumable_sequence
via: server
queries:
  - Hello.
  - approve: tool_3
model:
  - turn: 1
    when: Act as agent_2.
    call: tool_3
  - turn: 2
    when: Act as agent_2.
    text: Answer 32.
  - turn: 2
    when: Act as agent_4.
    text: Answer 32.
  - turn: 1
    when: Act as agent_4.
    text: One more answer.
expect:
  confirmations: { $count: 1 }
