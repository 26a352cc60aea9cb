title: adk-js refuses to save an artifact whose text is empty
status: undecided
harm: medium
topics: [artifacts, library]
reason: Its services in memory and on files take empty text for no content, and throw. adk-python saves it.
workaround: Save it as `inlineData` of the type `text/plain`.
where:
  py: artifacts/in_memory_artifact_service.py
  js: artifacts/in_memory_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
