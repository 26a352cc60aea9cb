title: adk-js's file service does not load a version whose record is damaged
status: undecided
harm: medium
topics: [artifacts, library]
reason: When `metadata.json` cannot be read, adk-js logs that and returns neither the content nor the record, though `listVersions` still names the version. adk-python goes on without the record, and reads the content as text.
workaround: Restore the record, or load an earlier version.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
