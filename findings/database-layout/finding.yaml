title: adk-js creates the session tables with other types, and without a foreign key or an index on events
status: undecided
harm: medium
topics: [database, sessions]
reason: Both call their layout version 1. adk-js has other lengths for ids, `jsonb` for `json`, times with a zone, and another order in the key of `sessions`. It reads a session's events without an index that starts with the session.
workaround: Give each runtime a database of its own, since adk-js alters tables that adk-python has created.
where:
  py: sessions/schemas/v1.py
  js: sessions/db/schema.js
versions: [py@2.17.1, js@2.0.0]
