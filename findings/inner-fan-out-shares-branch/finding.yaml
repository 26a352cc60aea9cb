title: The nodes of a fan-out inside a branch share that branch in adk-js
status: bug
basis: "`workflow/trigger.d.ts` says that `useSubBranch` isolates a node, and the workflow sets it for these nodes to no effect."
harm: medium
topics: [workflows]
reason: adk-python gives each of them a branch below the outer one. In adk-js the branch that a node inherits takes the place of a new one, so nothing keeps agents that run side by side there from seeing each other's events.
workaround: Put the inner fan-out into a workflow of its own, where it leads from `START`.
where:
  py: workflow/_node_runner.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
