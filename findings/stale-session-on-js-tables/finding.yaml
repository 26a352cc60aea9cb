title: adk-python cannot run a turn on PostgreSQL tables that adk-js created
status: bug
basis: Runs fail with `StaleSessionError` although nobody else wrote, and `get_update_marker` is documented as stable.
harm: high
topics: [database, sessions]
reason: adk-js gives `update_time` a time zone. adk-python's record of the session's last change then never equals what it reads back, so it takes every session for one that someone else changed, and answers 500.
workaround: Let adk-python create the tables before adk-js first connects, or move the session with `--save_session` and `--resume`.
where:
  py: sessions/database_session_service.py
  js: sessions/db/schema.js
versions: [py@2.17.1, js@2.0.0]
