title: In memory, adk-js saves the `user:` and `app:` keys of a partial event
status: intended
basis: In google/adk-js#345 a maintainer declines a change that ignores partial events, and calls the behaviour deliberate.
harm: medium
topics: [sessions, state, library]
reason: It leaves the event out of the session, but still applies its shared keys and its time. adk-python ignores a partial event altogether.
workaround: Do not pass partial events to `appendEvent`.
link: https://github.com/google/adk-js/pull/345
where:
  py: sessions/in_memory_session_service.py
  js: sessions/in_memory_session_service.js
versions: [py@2.17.1, js@2.0.0]
