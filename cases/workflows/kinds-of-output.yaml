about: Plain, event-wrapped and typed outputs pass between nodes.
agent: node_output_kinds
sample: workflows/node_output
queries: [OAK]
expect:
  outputs: [oak, { wood: oak, cm: 200 }, { wood: oak, cm: 195 }]
