title: Creating a session under a chosen id reads its state from another place
status: undecided
harm: high
topics: [server, sessions, state]
reason: adk-python takes the whole body as the state, and adk-js the body's `state`. A client of one server loses its state on the other, or gets it nested.
workaround: Send the state both ways in one body, or create the session without an id, where both servers read `state`.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
