title: Only adk-python declares a node tool's result schema to the model
status: intended
harm: medium
topics: [schemas, workflows, tools]
reason: adk-python derives it from the function's return annotation. TypeScript has no annotations at run time, so the model is told nothing about the result.
workaround: Describe the result in the node's `description`.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
