title: After a hand-over, neither runtime's file service finds the artifacts that the other stored
status: undecided
harm: high
topics: [artifacts, sessions]
reason: adk-python keeps them below a folder for the app, and adk-js does not. The session still names the old versions, and new ones are numbered from 0 again.
workaround: Copy the files into the other layout.
where:
  py: artifacts/file_artifact_service.py
  js: artifacts/file_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
