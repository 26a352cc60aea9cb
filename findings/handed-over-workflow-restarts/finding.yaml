title: adk-js starts a workflow again that adk-python paused
status: undecided
harm: high
topics: [workflows, sessions, human-input]
reason: It rebuilds a workflow's progress from the node paths of the stored events, and does not read adk-python's `outer@1/inner@1`. It runs the finished nodes again, and asks again for what the user has just answered. After a run that had ended, it reuses that run's answer instead of asking.
workaround: Let paused workflows finish on adk-python before their sessions move.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
