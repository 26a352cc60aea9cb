about: An agent hands back, gets control again, and then asks for an approval.
agent: asked_after_a_return
via: server
queries:
  - Hello.
  - approve: tool_3
model:
  - turn: 1
    when: Act as agent_1.
    transfer: agent_2
  - turn: 1
    when: Act as agent_1.
    transfer: agent_2
  - turn: 1
    when: Act as agent_2.
    transfer: agent_1
  - turn: 1
    when: Act as agent_2.
    call: tool_3
  - turn: 2
    when: Act as agent_2.
    text: One more answer.
expect:
  outcome: completed
