title: Each server has routes that the other lacks
status: gap
harm: high
topics: [server, sessions, artifacts]
reason: Only adk-python can patch or rewind a session, add it to memory, store an artifact, and give an artifact's metadata or an app's description. Only adk-js serves `/api/reasoning_engine` by default. The other server answers 404, and does nothing.
workaround: Send `stateDelta` with the next message, and store artifacts from a tool or a callback.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
