title: The servers put an error's text under other keys
status: undecided
harm: medium
topics: [server, errors]
reason: adk-python answers with FastAPI's `detail`. adk-js answers with `error` in words of its own, or with Express's HTML page for a route that it lacks.
workaround: Go by the status, and read `detail` or else `error`.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
