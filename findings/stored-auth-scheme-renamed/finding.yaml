title: adk-python's database gives an API key scheme's `in` back as `in_`
status: bug
harm: low
topics: [auth, sessions]
reason: It stores an event by its field names, and reads a requested credential's scheme back as a plain map.
where:
  py: sessions/schemas/v1.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
