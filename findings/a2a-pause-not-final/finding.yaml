title: adk-python's last update of a paused A2A task is not marked `final`
status: bug
basis: A2A 0.3 defines `final` on `TaskStatusUpdateEvent` as marking the stream's last event, and both executors ask for it at a pause.
harm: medium
topics: [a2a, long-running]
reason: The executor sets the flag, but the A2A SDK's 0.3 compatibility layer derives it from terminal states alone. A client that waits for `final` must also watch for the end of the stream. This holds for both of adk-python's executors.
workaround: Have the client stop at `input-required`, at `auth-required` or at the end of the stream, whatever `final` says.
where:
  py: a2a/compat/v0_3/conversions.py, in a2a-sdk
  js: a2a/a2a_event.js
versions: [py@2.17.1, js@2.0.0]
