title: Only adk-js repeats the task and the context in the message of an A2A status
status: undecided
harm: low
topics: [library, a2a]
reason: Both put these ids on the update itself. The protocol lets the message omit them, as adk-python does.
workaround: Have the client read the ids from the update.
where:
  py: a2a/executor/a2a_agent_executor_impl.py
  js: a2a/a2a_event.js
versions: [py@2.17.1, js@2.0.0]
