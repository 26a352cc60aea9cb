about: An agent uses a node tool, and then answers.
agent: after_node_tool
via: a2a
a2aExecutor: new
queries:
  - Hello.
model:
  - call: workflow_2
    args:
      subject: Oak
  - Answer 90.
expect:
  taskStates: [completed]
