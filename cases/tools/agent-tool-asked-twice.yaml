about: An agent that is used as a tool starts afresh with each call.
agent: agent_tool_with_callback
queries: [Plan both legs]
model:
  - { call: forecaster, args: { request: Monday } }
  - Gales.
  - { call: forecaster, args: { request: Tuesday } }
  - Calm.
  - Sail on Tuesday.
expect:
  results: [{ response: { result: Gales. } }, { response: { result: Calm. } }]
