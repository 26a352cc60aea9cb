title: The message after an unfinished task goes to that task's agent in adk-python, and starts the workflow anew in adk-js
status: bug
basis: google/adk-js#703 says that the workflow holds at an unfinished task, yet the earlier nodes run twice.
harm: high
topics: [workflows, human-input]
reason: adk-python keeps a task node waiting until it calls `finish_task`, so that it can ask the user. adk-js takes a turn without a pending call for a finished run, and runs the nodes before the task again.
workaround: Ask the user with a request for input, in a node of its own.
where:
  py: runners.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
