about: A workflow that is used as a tool takes a route that leads nowhere.
agent: node_tool_without_output
via: server
queries:
  - Hello.
model:
  - call: workflow_2
    args:
      subject: Oak
  - One more answer.
expect:
  calls: { $count: 1 }
