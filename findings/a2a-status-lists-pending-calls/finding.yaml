title: A waiting A2A task's last status holds every pending call in adk-js, and the last pausing event in adk-python
status: undecided
harm: medium
topics: [a2a, long-running]
reason: adk-python's legacy executor keeps the message of the last event that paused, with any ordinary calls in it. adk-js collects the long-running calls of the whole turn.
workaround: Have the client collect pending calls from all updates of the task.
where:
  py: a2a/executor/task_result_aggregator.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
