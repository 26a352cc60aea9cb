about: A route leads back to an inner workflow.
agent: inner_workflow_twice
via: server
queries:
  - Hello.
expect:
  outputs: { $count: 4 }
