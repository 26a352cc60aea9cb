about: After an approval, an agent transfers to one that had run before the pause.
agent: transfer_back_after_approval
via: server
queries:
  - Hello.
  - approve: tool_4
model:
  - turn: 1
    when: Act as agent_1.
    transfer: agent_3
  - turn: 1
    when: Act as agent_2.
    call: tool_4
  - turn: 1
    when: Act as agent_3.
    transfer: agent_2
  - turn: 2
    when: Act as agent_2.
    transfer: agent_3
  - turn: 2
    when: Act as agent_2.
    text: Answer 90.
  - turn: 2
    when: Act as agent_3.
    text: One more answer.
expect:
  outcome: completed
