about: A node fails twice and succeeds on its third attempt.
agent: node_retry
sample: workflows/retry
queries: [Fish]
expect:
  outputs: [a perch on cast 3]
