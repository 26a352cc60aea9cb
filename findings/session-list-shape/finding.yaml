title: adk-js lists sessions inside an object, and adk-python as a bare list
status: undecided
harm: medium
topics: [server, sessions]
reason: adk-js sends its service's whole answer, with `sessions` and four keys for paging. A client that expects a list finds none.
workaround: Read `body.sessions ?? body`.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
