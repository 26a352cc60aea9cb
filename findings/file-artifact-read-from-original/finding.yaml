title: After a copy of its folder, adk-js's file service still reads the original files
status: bug
basis: The doc comment of adk-js's `FileArtifactService` puts its artifacts below its root, yet it serves files from outside it.
harm: high
topics: [artifacts, library]
reason: It follows the absolute address in a version's record for as long as a file is there. adk-python reads only below its own root.
workaround: Move the folder instead of copying it, or remove `canonicalUri` from the records.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
