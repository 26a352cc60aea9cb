about: A node fails when it writes a key that the workflow's state schema lacks.
agent: node_schemas
via: server
queries: ['{"kilos": 400}']
expect:
  outcome: failed
  outputs: [{ kilos: 400 }]
  state: { overweight: { $absent: true } }
