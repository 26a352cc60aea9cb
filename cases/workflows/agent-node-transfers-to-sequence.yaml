about: An agent node hands over to a sequence of two agents.
agent: agent_node_transfers_to_sequence
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    call: tool_6
  - when: Act as agent_4.
    text: First.
  - when: Act as agent_5.
    text: Second.
expect:
  outcome: failed
