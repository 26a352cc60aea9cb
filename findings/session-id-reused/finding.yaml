title: In memory, adk-js replaces a session when another is created with its id
status: bug
basis: A session's events and state are lost without an error, as the case `database/service-calls` shows.
harm: high
topics: [sessions, library]
reason: The earlier session's events and state are lost without an error. adk-python refuses the id, and so does adk-js's database service.
workaround: Use `getOrCreateSession`.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
