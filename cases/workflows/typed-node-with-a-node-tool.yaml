about: An agent node with an output schema calls a workflow as a tool.
agent: typed_node_with_a_node_tool
via: server
queries:
  - Hello.
model:
  - call: workflow_3
    args:
      subject: Oak
  - call: set_model_response
    args:
      grade: 4
      remark: Kim Lee
expect:
  outcome: completed
