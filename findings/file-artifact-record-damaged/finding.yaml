title: adk-js's file service hides a version whose record is damaged
status: intended
harm: medium
topics: [artifacts, library]
reason: When `metadata.json` cannot be read, adk-js logs that and treats the version as missing. adk-python goes on without the record, and reads the content as text.
workaround: Restore the record, or load an earlier version.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
