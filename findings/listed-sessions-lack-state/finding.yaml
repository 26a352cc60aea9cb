title: adk-js lists sessions in memory without their state
status: bug
harm: medium
topics: [server, sessions, state]
reason: Its in-memory service empties `state` in a listing. Its database service, and both of adk-python's, keep it.
workaround: Get each session by its id to read its state.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
