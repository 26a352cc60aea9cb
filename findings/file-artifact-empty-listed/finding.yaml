title: adk-js's file service lists artifacts that have no content
status: undecided
harm: low
topics: [artifacts, library]
reason: It lists every folder that has a `versions` folder, such as one left by a save that it refused. adk-python lists only those with a saved version.
workaround: Delete the artifact after a failed save.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
