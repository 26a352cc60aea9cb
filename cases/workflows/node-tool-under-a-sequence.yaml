about: An agent of a sequence calls a workflow as its tool.
agent: node_tool_under_a_sequence
via: server
queries:
  - Hello.
model:
  - call: workflow_13
    args:
      subject: Kim Lee
  - { text: Asked once more. }
expect: { outcome: completed }
