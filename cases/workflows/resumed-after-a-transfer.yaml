about: An agent node hands over to a sub-agent, and a later node asks the user.
agent: transfer_before_a_question
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: Oak
model:
  - turn: 1
    when: Act as agent_2.
    call: tool_3
  - turn: 1
    when: Act as agent_4.
    text: First.
  - turn: 2
    when: Act as agent_4.
    text: Second.
expect:
  outcome: completed
