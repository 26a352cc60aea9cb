about: A long-running tool returns nothing, while another call of the same reply has a result.
agent: silent_job_beside_a_call
via: server
queries:
  - Hello.
model:
  - calls:
      - call: tool_2
      - call: tool_3
  - Answer 21.
expect:
  results: [tool_2]
