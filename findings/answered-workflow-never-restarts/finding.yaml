title: After a workflow has ended on a question, adk-js answers every later message with the old answer
status: bug
basis: The doc comment of adk-js's `eventsForCurrentRun` says that a finished run must not be replayed in place of acting on new input.
harm: high
topics: [workflows, human-input]
reason: The turn with the answer saves no node's event, so adk-js still takes the paused run for the current one. It finds all nodes finished and runs none. adk-python starts the workflow afresh.
workaround: End the workflow with a node that gives the answer back.
where:
  py: workflow/_workflow.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
