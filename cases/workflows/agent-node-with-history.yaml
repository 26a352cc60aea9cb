about: An agent node that asks for history follows one that has used a tool.
agent: agent_node_with_history
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    call: tool_6
  - when: Act as agent_2.
    text: First.
  - when: Act as agent_3.
    text: Second.
expect:
  finalText: Second.
