about: A node does not run on an input that breaks its schema.
agent: node_schemas
via: server
queries: ['{"kilos": "many"}']
expect:
  outcome: failed
  outputs: [{ kilos: many }]
  state: { loaded: { $absent: true } }
