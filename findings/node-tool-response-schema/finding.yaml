title: Only adk-python declares a node tool's result schema to the model
status: gap
harm: medium
topics: [schemas, workflows, tools]
reason: adk-python declares the node's `output_schema`, which for a function comes from its return annotation. adk-js declares no result, even for a node that has an `outputSchema`.
workaround: Describe the result in the node's `description`.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
