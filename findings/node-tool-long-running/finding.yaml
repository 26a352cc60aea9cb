title: adk-js marks every call to a node tool as long-running
status: intended
basis: The doc comment of adk-js's `NodeTool` says that the mark is there so that a node that pauses gets no empty result.
harm: medium
topics: [long-running, workflows, tools]
reason: A node that answers at once still looks like a pending call, which a client may wait on and an A2A server reports as input-required.
workaround: Make a node that never pauses a plain `FunctionTool`. Otherwise, have the client count a call as pending only until its result arrives.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
