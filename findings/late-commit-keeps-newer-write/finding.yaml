title: In memory, a delta that is committed late undoes a newer write in adk-python only
status: intended
basis: "`sessions/state_write_order.d.ts` says that the module exists to prevent this rollback."
harm: medium
topics: [sessions, state, library]
reason: adk-js stamps each write to a state, and skips a key of a delta when a newer write to it has landed. adk-python applies deltas in the order in which their events are appended.
workaround: Append events in the order of their writes.
where:
  py: sessions/base_session_service.py
  js: sessions/state_write_order.js
versions: [py@2.17.1, js@2.0.0]
