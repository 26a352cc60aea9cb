about: An agent node with an output key has a tool that hands over to its sub-agent.
agent: node_tool_hands_over
via: server
queries:
  - yes
model:
  - when: Act as agent_3.
    call: tool_7
  - when: Act as agent_4.
    text: Answer 21.
expect:
  outcome: completed
