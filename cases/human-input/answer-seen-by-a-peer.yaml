about: An agent takes over after the user has answered another agent's long-running call.
agent: answer_seen_by_a_peer
via: server
queries:
  - Hello.
  - answer: tool_3
    args:
      labels:
        - KIM LEE
    with:
      status: done
  - Go on.
model:
  - turn: 1
    when: Act as agent_1.
    transfer: agent_2
  - turn: 1
    when: Act as agent_2.
    call: tool_3
    args:
      labels:
        - KIM LEE
  - turn: 2
    when: Act as agent_2.
    text: Answer 32.
  - turn: 3
    when: Act as agent_2.
    transfer: agent_4
  - turn: 3
    when: Act as agent_4.
    text: Answer 56.
expect:
  transfers: [agent_2, agent_4]
