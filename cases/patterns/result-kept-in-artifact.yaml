about: A large result is kept in an artifact with metadata, and only a pointer enters the history.
agent: artifact_metadata
sample: patterns/context_offloading_with_artifact
queries: [Survey the field]
model: [{ call: survey }, Filed.]
expect:
  artifacts: [readings.txt]
  results: [{ response: { about: { rows: 2000 } } }]
