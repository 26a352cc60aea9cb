title: adk-js leaves run numbers out of the paths of a workflow graph's nodes
status: undecided
harm: low
topics: [workflows]
reason: adk-python writes `tick@2` for a node's second run. On adk-js every round of a loop has the same path, so a trace cannot tell them apart.
workaround: Strip the `@` suffixes before comparing paths, and tell rounds apart by the order of their events.
where:
  py: workflow/_node_runner.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
