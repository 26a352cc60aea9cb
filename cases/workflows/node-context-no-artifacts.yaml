about: A function node saves and lists artifacts through its context.
agent: node_artifacts
queries: [All quiet]
expect:
  artifacts: [report.txt]
  outputs: [[report.txt]]
