about: One tool asks for confirmation while another of the same reply transfers.
agent: asked_beside_a_transfer
via: server
queries:
  - Hello.
model:
  - when: Act as agent_11.
    text: Answer 32.
  - when: Act as agent_8.
    calls:
      - call: tool_13
      - call: tool_14
expect:
  confirmations: [tool_13]
