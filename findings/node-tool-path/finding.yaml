title: A node that is used as a tool has no calling agent in its path in adk-js
status: intended
basis: A comment in `runNode` of adk-js's `NodeTool` says that the parent path is left empty to make the path the node's name alone.
harm: low
topics: [workflows, tools]
reason: adk-python's path names the agent and the call. In adk-js two calls of one node have the same path, and a trace cannot place them under their agent.
workaround: Tell calls apart by the event's `branch`, which holds the call's id on adk-js.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
