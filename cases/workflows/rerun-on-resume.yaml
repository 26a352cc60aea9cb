about: A paused node runs again when it is resumed, and reads the reply.
agent: rerun_on_resume
sample: workflows/request_input_rerun
via: server
queries: [Open the safe, { answer: adk_request_input, with: { code: 4711 } }]
expect:
  outputs: [opened with 4711]
