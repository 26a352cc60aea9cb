title: adk-js repeats the pending call when it turns away text for a waiting A2A task, and adk-python's newer executor does not
status: undecided
harm: low
topics: [a2a, long-running]
reason: Both keep the task waiting, in words of their own. adk-js also marks its text with `validation_error`. The legacy executor does not turn such text away.
workaround: Have the client remember the pending calls from the status that first asked for them.
where:
  py: a2a/converters/long_running_functions.py
  js: a2a/event_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
