about: A sequence whose last agent has an output schema is called as a tool.
agent: typed_sequence_as_a_tool
via: server
queries:
  - Hello.
model:
  - when: Act as agent_1.
    call: sequence_2
    args:
      request: Go
  - when: Act as agent_1.
    text: Answer 90.
  - when: Act as agent_3.
    text: '{"grade":4,"remark":"Fine"}'
expect:
  outcome: completed
