about: An agent with an output key thinks, and calls a tool that writes to that key.
agent: thought_before_call_with_output_key
via: server
streaming: true
queries:
  - Hello.
model:
  - parts:
      - text: Let me think.
        thought: true
    call: tool_2
  - Answer 90.
expect:
  state: { memo: Answer 90. }
