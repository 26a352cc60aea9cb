title: adk-js marks the first piece of a streamed A2A artifact as appending
status: bug
basis: The A2A type `TaskArtifactUpdateEvent` defines `append` as adding to an artifact that was sent before.
harm: low
topics: [library, a2a, streaming]
reason: It sets `append` on every partial event, even the first, for which no artifact exists yet, and leaves it out on a whole one. adk-python's newer executor sends `false` on the first piece and on a whole event.
workaround: Have the client start an artifact when it is asked to append to one that it lacks.
where:
  py: a2a/converters/from_adk_event.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
