title: An A2A executor's last callback runs after every ending in adk-js, and only after a finished run in adk-python
status: undecided
harm: medium
topics: [library, a2a, callbacks]
reason: adk-python skips `after_agent` when the agent raises or a message is turned away. An exception in its first hook fails the request, and one in its last fails the task. adk-js fails the task for the first, and only logs the last.
workaround: Catch errors inside the callbacks, and have the adk-js one return early when it is given an error.
where:
  py: a2a/executor/a2a_agent_executor_impl.py
  js: a2a/agent_executor.js
versions: [py@2.17.1, js@2.0.0]
