about: An agent inside a node tool calls a tool of its own.
agent: agent_with_tool_in_node_tool
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    call: workflow_2
    args:
      subject: Oak
  - when: Act as agent_1.
    text: Answer 90.
  - when: Act as agent_3.
    call: tool_4
  - when: Act as agent_3.
    text: Answer 90.
expect:
  results: { $count: 2 }
