title: An A2A task's content comes as status updates from adk-python, and as artifacts from adk-js
status: intended
harm: medium
topics: [a2a]
reason: adk-python sends every event, errors included, as a working update and repeats the last as the one artifact. adk-js sends an artifact for each event. A client must read both places; the content itself is still compared. This concerns adk-python's legacy executor; the newer one sends artifacts, as adk-js does.
workaround: Have the client read both status messages and artifacts, and skip the artifact that repeats the last message. Or ask for the newer executor with the `X-A2A-Extensions` header.
link: https://github.com/google/adk-python/issues/3794
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
