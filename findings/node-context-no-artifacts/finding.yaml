title: A function node's context has no artifact methods in adk-js
status: gap
harm: high
topics: [workflows, artifacts]
reason: adk-python gives nodes the same context as tools. adk-js's `NodeContext` cannot save, load or list artifacts, so a direct port does not compile, or fails when the node runs.
workaround: Call `context.invocationContext.artifactService` instead. The artifact is then stored, but no event records it.
where:
  py: agents/context.py
  js: workflow/node_context.js
feature: nodeArtifacts
versions: [py@2.17.1, js@2.0.0]
