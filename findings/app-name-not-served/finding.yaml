title: The adk-js server cannot run an App whose name differs from its file's
status: bug
basis: The server fails every run of a valid App, as the case `core/app-of-another-name` shows.
harm: high
topics: [sessions, errors, server]
reason: Sessions are created under the file's name and looked up under the App's, so every run answers 500 with "Session not found". adk-python uses the folder's name for both.
workaround: Give the App the name of its file.
where:
  py: cli/api_server.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
