about: An agent with typed input and output is called like a tool.
agent: agent_tools
sample: core/input_output_schema
queries: [How high is the tide at Hull?]
model:
  - { call: tides, args: { port: Hull } }
  - { when: height of the tide, text: '{"metres": 4.5}' }
  - Four and a half metres.
expect:
  results: [{ name: tides, response: { metres: 4.5 } }]
  state: { tide: { metres: 4.5 } }
