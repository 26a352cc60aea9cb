title: Only adk-js's file service saves an artifact that is a link
status: undecided
harm: medium
topics: [artifacts, library]
reason: adk-js keeps the address and type of a `fileData` part in the version's record. adk-python's file service accepts only text and bytes.
workaround: Save the address as text.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
