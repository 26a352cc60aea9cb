about: A turn follows one in which a node tool has run an agent.
agent: turn_after_node_tool
via: server
queries:
  - Hello.
  - Go on.
model:
  - turn: 1
    when: Act as agent_1.
    call: workflow_2
    args:
      subject: Oak
  - turn: 1
    when: Act as agent_1.
    text: Answer 90.
  - turn: 1
    when: Act as agent_3.
    text: Answer 32.
  - turn: 2
    when: Act as agent_1.
    text: Answer 32.
expect:
  results: { $count: 1 }
