title: adk-js saves no event for an exception after which a node is retried
status: undecided
harm: medium
topics: [workflows, errors]
reason: adk-python saves an error event for each attempt that is retried. On adk-js a node that needed three attempts looks like one that worked at once.
workaround: Log the error inside the node before throwing it again. The node's context has the `attemptCount`.
where:
  py: workflow/_node_runner.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
