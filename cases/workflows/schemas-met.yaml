about: An input and a write that fit their schemas pass unchanged.
agent: node_schemas
queries: ['{"kilos": 40}']
expect:
  outputs: [{ kilos: 40 }, aboard]
  state: { loaded: 40 }
