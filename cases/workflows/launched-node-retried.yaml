about: A node that another launches is retried.
agent: launched_node_retried
via: server
queries:
  - Hello.
expect:
  outputs: { $count: 2 }
