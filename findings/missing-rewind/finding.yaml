title: adk-js cannot rewind a session
status: gap
harm: medium
topics: [sessions, state]
reason: Its server has no such route, so state, artifacts and history keep what the undone turn wrote.
workaround: Create a new session and append the events from before that turn with `appendEvent`. Artifacts must be copied separately.
where:
  py: runners.py
  js: runner/runner.js
feature: rewind
versions: [py@2.17.1, js@2.0.0]
