title: The servers acknowledge the same request with other statuses
status: undecided
harm: medium
topics: [server, sessions]
reason: A deletion gets 200 with `null` from adk-python, and 204 from adk-js. Deleting a session that is gone gets 200 and 404. Creating one whose id is taken gets 409 and 400. `/health` answers with JSON and with plain text.
workaround: Treat any 2xx as success, 404 on a deletion as done, and both 400 and 409 as a taken id.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
