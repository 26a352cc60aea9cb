title: With a database, adk-js loses a `temp:` key before its turn is over
status: bug
basis: ADK's documentation of function tools offers `temp:` keys for passing data between the tool calls of a turn.
harm: high
topics: [state, database]
reason: After each event its database service replaces the session's state by what is stored, and `temp:` keys are never stored. In memory, and on adk-python, the next tool of the same turn can read them.
workaround: Use a plain key, and clear it when the turn ends.
where:
  py: sessions/database_session_service.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
