about: An inner agent's grounding data is passed up to the agent that called it.
agent: grounding_propagation
sample: tools/agent_tool_with_grounding_metadata
queries: [How long is the Rhine?]
model:
  - { call: researcher, args: { request: Length of the Rhine } }
  - { when: Check the fact, text: 1230 km., candidate: { groundingMetadata: { webSearchQueries: [rhine length] } } }
  - About 1230 km.
expect:
  state: { has_sources: true }
