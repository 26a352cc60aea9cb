about: An agent without history follows one that has ended on a tool's result.
agent: result_before_no_history
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    call: tool_3
  - when: Act as agent_4.
    text: Noted.
expect:
  outcome: completed
