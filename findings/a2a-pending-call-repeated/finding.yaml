title: adk-js sends a call that pauses an A2A task as an artifact too, and adk-python's newer executor only in the last status
status: intended
basis: The docstring of adk-python's `LongRunningFunctions.process_event` says that it takes these calls and results out of the event.
harm: low
topics: [a2a, long-running]
reason: A client that reads both places sees the call twice from adk-js, as it does from adk-python's legacy executor. The newer executor moves the call's interim result to the last status too. When the task then fails, it does not send the call at all.
workaround: Have the client take pending calls from the last status alone.
where:
  py: a2a/converters/long_running_functions.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
