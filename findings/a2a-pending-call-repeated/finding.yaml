title: adk-js sends a call that pauses an A2A task as an artifact too, and adk-python's newer executor only in the last status
status: intended
harm: low
topics: [a2a, long-running]
reason: A client that reads both places sees the call twice from adk-js. adk-python's newer executor moves the call's interim result to the last status too. When the task then fails, adk-python's newer executor does not send the call at all. Its legacy executor sends it twice, as adk-js does.
workaround: Have the client take pending calls from the last status alone.
where:
  py: a2a/converters/long_running_functions.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
