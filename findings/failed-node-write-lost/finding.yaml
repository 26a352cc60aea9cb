title: What a node wrote to the state before it raised is saved by adk-python, and lost by adk-js
status: undecided
harm: medium
topics: [workflows, state]
reason: adk-python puts the node's pending writes on its error event. adk-js builds that event without them.
workaround: Write the state after the work that can fail.
where:
  py: workflow/_node_runner.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
