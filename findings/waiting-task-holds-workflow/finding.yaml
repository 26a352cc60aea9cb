title: While a task node waits for the user, adk-python starts no other node of its workflow, and adk-js goes on with the other branches
status: undecided
basis: adk-python's scheduler checks for a waiting task on purpose. adk-js has no such check, and neither documents it.
harm: medium
topics: [workflows, human-input]
reason: Nodes that are running finish on both. Those that have yet to start, because they come later on a branch or wait for a slot under `max_concurrency`, run in the same turn only on adk-js.
workaround: Do not put a task node beside other branches.
where:
  py: workflow/_workflow.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
