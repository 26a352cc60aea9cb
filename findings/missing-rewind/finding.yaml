title: adk-js cannot rewind a session
status: gap
reason: Its server has no such route, so state, artifacts and history keep what the undone turn wrote.
where:
  py: runners.py
  js: runner/runner.js
feature: rewind
versions: [py@2.17.1, js@2.0.0]
