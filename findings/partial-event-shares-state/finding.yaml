title: In memory, adk-js saves the `user:` and `app:` keys of a partial event
status: bug
harm: medium
topics: [sessions, state, library]
reason: It leaves the event out of the session, but still applies its shared keys and its time. adk-python ignores a partial event altogether.
workaround: Do not pass partial events to `appendEvent`.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
