title: Aborting a workflow throws from the runner in adk-js, when a node has a timeout or waits to be retried
status: intended
basis: The doc comment of adk-js's `InvocationAbortedError` says that it is raised so that a caller can tell an abort from a node's failure.
harm: medium
topics: [workflows, library]
reason: adk-python ends the run quietly, and so does adk-js for other nodes. For these, an `InvocationAbortedError` reaches the caller, and the package exports neither the class nor a guard for it.
workaround: Catch errors around the run, and ignore them when the signal is aborted.
where:
  py: workflow/_workflow.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
