title: adk-js resumes a waiting A2A task when every call has some result, and adk-python's newer executor when the message holds any response
status: intended
basis: The doc comment of adk-js's `getUnansweredRequestEvent` explains why every request in the context needs an answer; it does not cover interim results.
harm: medium
topics: [a2a, long-running]
reason: adk-js turns away an answer to only some of the pending calls, and a new task in a context that waits for the user, so that nobody steps around a pause. But it takes a tool's interim result, or an earlier answer under the same id, for the answer, and then admits plain text, which adk-python's newer executor turns away.
workaround: Have the client answer all pending calls in one message, before it sends anything else.
where:
  py: a2a/converters/long_running_functions.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
