title: adk-js lists sessions in memory without their state
status: intended
basis: The doc comment of `ListSessionsResponse` says in both runtimes that listed sessions have no state.
harm: medium
topics: [server, sessions, state]
reason: Its in-memory service empties `state` in a listing. Its database service keeps it, as do adk-python's in-memory and database services.
workaround: Get each session by its id to read its state.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
