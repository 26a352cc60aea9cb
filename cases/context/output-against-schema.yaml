about: An answer that breaks the output schema does not reach the output key, and the schema is sent beside the agent's settings.
agent: typed_output_key
via: server
queries: [How fast?]
model: ['{"knots":"many"}']
expect:
  outcome: failed
  requests: [{ config: { temperature: 0.25, responseMimeType: application/json } }]
