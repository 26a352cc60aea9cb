about: A child's result stands in for its parent's, and is saved once.
agent: delegated_output
sample: workflows/use_as_output
queries: [permit]
expect:
  outputs: ["permit, signed", "filed: permit, signed"]
