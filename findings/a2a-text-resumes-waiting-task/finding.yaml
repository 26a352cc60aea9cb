title: adk-python's legacy A2A executor runs the agent on text that is sent to a waiting task, and adk-js turns it away
status: intended
basis: The doc comment of adk-js's `getUnansweredRequestEvent` requires pending requests to be answered before the agent runs again.
harm: high
topics: [a2a, long-running]
reason: On the legacy executor the task can complete with its call unanswered. adk-js keeps the task waiting and saves nothing, as adk-python's newer executor does.
workaround: Have the client answer the pending call, or send its text on a new task.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
