about: A loop with an output key meets a gated tool.
agent: in_a_loop_with_output_key
via: server
queries:
  - Hello.
model:
  - when: Act as agent_8.
    text: Answer 46.
  - when: Act as agent_9.
    call: tool_11
  - { when: Act as agent_8., text: Asked once more. }
  - { when: Act as agent_9., text: Asked once more. }
expect:
  state: { memo_5: Answer 46. }
