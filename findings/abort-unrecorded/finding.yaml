title: Only adk-python records that a run was aborted
status: intended
basis: The docstring of adk-python's `events/_abort_events.py` explains why it closes the open calls.
harm: medium
topics: [sessions, errors, library]
reason: adk-python saves an event coded `INVOCATION_ABORTED`, with an error result for each call that is still open. adk-js just stops, so the session can end on a call without a result.
workaround: Append a result for each open call before the next turn.
where:
  py: events/_abort_events.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
