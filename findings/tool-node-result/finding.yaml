title: A tool that is a workflow node also saves its output as a function response in adk-js
status: intended
basis: The doc comment of adk-js's `ToolNode` says that its event carries a function response.
harm: low
topics: [workflows, tools]
reason: adk-python saves the output alone. adk-js runs the tool as it would for a model, and keeps that event, so a client sees a response to a call that nobody made.
workaround: Have the client read a node's `output`, and skip responses whose call it has not seen.
where:
  py: workflow/_tool_node.py
  js: workflow/nodes/tool_node.js
versions: [py@2.17.1, js@2.0.0]
