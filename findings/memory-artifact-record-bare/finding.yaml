title: In memory, adk-js's record of an artifact's version has no address, and a media type only for a link
status: undecided
harm: low
topics: [artifacts, library]
reason: adk-python gives every version a `memory://` address and the media type of its content.
workaround: Load the artifact to learn its type.
where:
  py: artifacts/in_memory_artifact_service.py
  js: artifacts/in_memory_artifact_service.js
versions: [py@2.17.1, js@2.0.0]
