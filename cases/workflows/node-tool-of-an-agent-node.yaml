about: An agent node calls a workflow as its tool, and another node follows.
agent: node_tool_of_an_agent_node
via: server
queries:
  - Hello.
model:
  - call: workflow_9
    args:
      subject: 🚲 bell
  - Answer 90.
expect:
  outputs: { $count: 3 }
