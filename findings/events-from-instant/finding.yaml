title: adk-js's database leaves out an event at exactly `afterTimestamp`
status: undecided
harm: medium
topics: [sessions, database, library]
reason: It asks for later events only. adk-js in memory, and both services of adk-python, include an event at that instant.
workaround: Subtract a millisecond.
where:
  py: sessions/database_session_service.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
