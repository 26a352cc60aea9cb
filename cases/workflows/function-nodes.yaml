about: One function node hands its output to the next.
agent: function_nodes
queries: [towels]
expect:
  outputs: [washed towels, { load: washed towels, dry: true }]
