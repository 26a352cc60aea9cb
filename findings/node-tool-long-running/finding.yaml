title: adk-js marks every call to a node tool as long-running
status: bug
reason: A node that answers at once still looks like a pending call, which a client may wait on and an A2A server reports as input-required.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
