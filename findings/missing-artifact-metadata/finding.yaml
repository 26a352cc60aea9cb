title: adk-js's `saveArtifact` on a context takes no metadata
status: gap
harm: high
topics: [artifacts]
reason: The service can store metadata, but a tool cannot pass it, so a summary kept beside a large result is lost.
workaround: Call `context.invocationContext.artifactService.saveArtifact` with `customMetadata`, and put the version that it returns into `context.actions.artifactDelta`.
where:
  py: agents/context.py
  js: agents/context.js
feature: artifactMetadata
versions: [py@2.17.1, js@2.0.0]
