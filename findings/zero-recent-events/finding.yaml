title: In memory, adk-js returns every event when asked for the last zero
status: bug
basis: "`GetSessionConfig` documents the value as the number of events to retrieve."
harm: medium
topics: [sessions, library]
reason: "It takes `numRecentEvents: 0` for no limit. adk-python returns no events, and so does adk-js's database service."
workaround: Ask for one event, and ignore it.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
