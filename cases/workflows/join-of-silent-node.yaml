about: One of the nodes before a join returns nothing.
agent: join_of_silent_node
via: server
queries:
  - Hello.
expect:
  outputs: { $count: 2 }
