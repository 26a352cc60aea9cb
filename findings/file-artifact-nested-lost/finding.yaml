title: adk-js's file service hides and deletes an artifact whose name lies below another's
status: bug
basis: The doc comment of adk-js's `FileArtifactService` allows nested names, yet deleting one artifact destroys another.
harm: high
topics: [artifacts, library]
reason: With `box` and `box/ring`, it lists only `box`, and deleting `box` removes both. adk-python keeps them apart.
workaround: Do not use an artifact's name as the folder of another.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
