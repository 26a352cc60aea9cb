title: adk-python's database gives a paused tool's result back before its request for a confirmation or a credential
status: undecided
harm: low
topics: [database, confirmations, auth]
reason: Events are read in the order of their times. The placeholder is made before the request, but saved and sent after it. adk-js does the same with a request for a credential, but only when the two fall into different milliseconds.
where:
  py: sessions/database_session_service.py
  js: sessions/database_session_service.js
versions: [py@2.17.1, js@2.0.0]
