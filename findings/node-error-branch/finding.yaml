title: The error of a node on a parallel branch is saved on the workflow's branch in adk-js
status: undecided
harm: low
topics: [workflows, errors]
reason: adk-python's node reports its own error, on its own branch. In adk-js the workflow reports it, so a client that groups events by branch shows the failed branch without its error.
workaround: Have the client place an error by `nodeInfo.path`.
where:
  py: workflow/_node_runner.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
