title: A session's times are in seconds on adk-python, and in milliseconds on adk-js
status: undecided
harm: medium
topics: [server, sessions]
reason: "`lastUpdateTime` and each event's `timestamp` follow the habit of the language. A session that was handed over holds both units."
workaround: Take a value above 1e11 as milliseconds.
where:
  py: events/event.py
  js: events/event.js
versions: [py@2.17.1, js@2.0.0]
