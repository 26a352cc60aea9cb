title: A gated tool used as a workflow node does not pause the workflow in adk-js
status: gap
harm: high
topics: [confirmations, workflows, security]
reason: adk-python asks for input. adk-js makes no request that a user could answer, and passes the "requires confirmation" error on as the node's output, so later nodes run as if that were the result.
workaround: Take the gate off the tool. Put a node that yields a `RequestInput` ahead of it, and route to the tool only when the answer approves.
link: https://github.com/google/adk-js/pull/594
where:
  py: workflow/_tool_node.py
  js: workflow/nodes/tool_node.js
versions: [py@2.17.1, js@2.0.0]
