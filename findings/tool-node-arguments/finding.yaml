title: A tool node gets its arguments only from an object in adk-js
status: gap
harm: high
topics: [workflows, tools, state]
reason: adk-python gives a bare input to the tool's only parameter, or its only required one, and takes missing required arguments from the state. In adk-js a bare input fails the run, and a missing argument becomes an error that later nodes get as the output.
workaround: Put a function node ahead of the tool, which returns an object with every argument.
where:
  py: workflow/_tool_node.py
  js: workflow/nodes/tool_node.js
versions: [py@2.17.1, js@2.0.0]
