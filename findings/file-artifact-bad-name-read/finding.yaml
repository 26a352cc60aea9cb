title: adk-js's file service finds nothing under a forbidden name, where adk-python's raises an error
status: undecided
harm: low
topics: [artifacts, library]
reason: Both refuse to save under a name that leaves the folder. On reading, adk-js catches the refusal and logs it.
workaround: Check names before reading, if a bad one must be told from a missing one.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
