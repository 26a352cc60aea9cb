title: The failure of a dynamic node or parallel worker is saved as its parent's in adk-js
status: undecided
harm: medium
topics: [workflows, errors]
reason: adk-python saves the error on the path and branch of the run that failed. adk-js wraps it in another error and saves that for the parent, so the event does not say which item of a list failed.
workaround: Put the item into the message of the error that the node throws.
where:
  py: workflow/_node_runner.py
  js: workflow/dynamic_node_scheduler.js
versions: [py@2.17.1, js@2.0.0]
