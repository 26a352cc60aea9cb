about: One message approves the calls of two concurrent agents.
agent: approvals_on_two_branches
via: server
queries:
  - Hello.
  - - approve: tool_3
    - approve: tool_5
model:
  - turn: 1
    when: Act as agent_2.
    call: tool_3
  - turn: 1
    when: Act as agent_4.
    call: tool_5
  - turn: 2
    when: Act as agent_2.
    text: Answer 32.
  - turn: 2
    when: Act as agent_4.
    text: One more answer.
expect:
  confirmations: { $count: 2 }
