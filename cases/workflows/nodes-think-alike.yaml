about: Two agent nodes have the same thought, and each request is still told from the others.
agent: nodes_think_alike
via: server
queries:
  - Hello.
model:
  - when: Act as agent_2.
    calls:
      - call: tool_3
      - call: tool_5
  - when: Act as agent_2.
    parts:
      - text: Let me think.
        thought: true
    call: tool_5
  - when: Act as agent_2.
    parts:
      - text: Let me think.
        thought: true
    text: Answer 88.
  - when: Act as agent_6.
    parts:
      - text: Let me think.
        thought: true
    text: Answer 49.
expect:
  finalText: Answer 49.
