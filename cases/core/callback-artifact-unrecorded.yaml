about: An agent callback saves an artifact and writes no state, and an event records the artifact.
agent: callback_artifact
queries: [Who owns the hedge?]
model: [You both do.]
expect:
  artifacts: [{ name: record.txt, version: 0 }]
