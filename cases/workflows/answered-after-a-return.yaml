about: An agent node gets control back from its sub-agent, and a question beside it is answered.
agent: answered_after_a_return
via: server
queries:
  - Hello.
  - answer: adk_request_input
    with:
      result: Kim Lee
  - yes
  - answer: adk_request_input
    with:
      size: 4
model:
  - turn: 1
    when: Act as agent_3.
    text: Answer 22.
  - turn: 3
    when: Act as agent_3.
    call: tool_5
  - turn: 3
    when: Act as agent_3.
    text: Answer 90.
  - turn: 3
    when: Act as agent_4.
    transfer: agent_3
expect:
  outcome: completed
