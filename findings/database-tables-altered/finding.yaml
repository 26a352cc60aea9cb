title: adk-js alters adk-python's tables as soon as it connects
status: bug
basis: The doc comment of adk-js's `ensureDatabaseCreated` says only that it creates what is missing, yet it drops a key and an index.
harm: high
topics: [database, sessions]
reason: It brings the schema into line with its own on every start. On PostgreSQL that drops the foreign key from `events` to `sessions` and the index on `events`, and changes 14 columns and the key of `sessions`. adk-python then leaves a deleted session's events behind.
workaround: Move sessions through a copy of the database, and never point adk-js at tables that adk-python still serves.
where:
  py: sessions/schemas/v1.py
  js: sessions/db/operations.js
versions: [py@2.17.1, js@2.0.0]
