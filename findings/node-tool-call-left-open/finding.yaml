title: adk-python gives no result for a node tool whose workflow ends without output, and then ends the turn
status: bug
basis: The docstring of adk-python's `run_node` keeps `raise_on_wait` for a waiting node, but it also stops the caller of a workflow that has finished.
harm: high
topics: [workflows, tools]
reason: It takes the missing output for a pause, and leaves this call and the later node calls of the reply unanswered. adk-js answers with `null` and goes on.
workaround: Give every path through the workflow an output.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
