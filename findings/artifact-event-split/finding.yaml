title: adk-python sends the actions of an event that saves an artifact twice over `/run_sse`
status: intended
basis: A comment in adk-python's `cli/api_server.py` explains the split as a help to ADK Web; it does not mention the other actions.
harm: medium
topics: [artifacts, streaming, state]
reason: The server splits the event into its content and its artifacts, and leaves the other actions on both halves. A client that applies or counts them sees each state change twice.
workaround: Both halves have the same `id`. Have the client take only `artifactDelta` from the second.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
