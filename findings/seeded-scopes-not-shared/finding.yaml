title: adk-js in memory does not share the `user:` and `app:` keys that a session is created with
status: bug
basis: Other sessions miss keys whose prefix exists to share them, which adk-js's own `DatabaseSessionService.createSession` honours.
harm: high
topics: [state, sessions]
reason: Its in-memory service keeps them in that one session. Its database service, and both of adk-python's, store them for the user or the app.
workaround: Send such keys as `stateDelta` with the first message, or write them from a callback.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
