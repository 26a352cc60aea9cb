title: An error that a later workflow node follows leaves the A2A task completed in adk-python, and failed in adk-js
status: intended
basis: The docstrings of adk-python's `_ErrorRecoveryTracker` and adk-js's `getFinalTaskStatusUpdate` each state their rule.
harm: high
topics: [a2a, workflows, errors]
reason: adk-python drops failures that the run has recovered from, which is an exception to the rule that failed outranks all other states. adk-js fails the task at the first error event, whatever follows. This holds for both of adk-python's executors.
workaround: Catch the error inside the node and pass it on as output, so that no error event is saved.
where:
  py: a2a/executor/a2a_agent_executor.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
