title: In memory, adk-js drops an event for a session that no longer exists
status: undecided
harm: medium
topics: [sessions, library]
reason: adk-js logs a warning and returns the event as if it were saved. adk-python raises an error, and so does adk-js's database service.
workaround: Read the session before appending to one that may have been deleted.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
