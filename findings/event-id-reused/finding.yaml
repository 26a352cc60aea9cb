title: adk-js replaces an event when another is appended with its id
status: undecided
harm: medium
topics: [sessions, library]
reason: adk-js's services in memory and on a database look for the id and overwrite that event. adk-python keeps both events in memory if they differ, and its database refuses the second.
workaround: Give each event an id of its own.
where:
  py: sessions/in_memory_session_service.py
  js: sessions/base_session_service.js
versions: [py@2.17.1, js@2.0.0]
