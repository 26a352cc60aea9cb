about: A tool that the user has approved hands over to a sub-agent.
agent: approved_tool_transfers
via: server
queries:
  - Hello.
  - approve: tool_2
model:
  - turn: 1
    when: Act as agent_1.
    call: tool_2
  - turn: 2
    when: Act as agent_3.
    text: Answer 32.
  - turn: 2
    when: Act as agent_1.
    text: One more answer.
expect:
  outcome: completed
