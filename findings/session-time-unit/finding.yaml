title: A session's times are in seconds on adk-python, and in milliseconds on adk-js
status: intended
harm: medium
topics: [server, sessions]
reason: "`lastUpdateTime` and each event's `timestamp` follow the habit of the language. A session that was handed over holds both units."
workaround: Take a value above 1e11 as milliseconds.
where:
  py: sessions/session.py
  js: sessions/session.js
versions: [py@2.17.1, js@2.0.0]
