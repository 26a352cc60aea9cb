title: adk-js's database appends through an outdated session, which adk-python's refuses
status: intended
basis: Comments in adk-python's `append_event` describe its detection of stale writers, which has an error class of its own.
harm: medium
topics: [sessions, database, library]
reason: When the stored session is newer than the caller's copy, adk-js reloads the copy's state and events and goes on. adk-python raises `StaleSessionError`, so that a write which rests on old state is not saved.
workaround: Compare `lastUpdateTime` with that of a fresh copy before a write that depends on the state.
where:
  py: sessions/database_session_service.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
