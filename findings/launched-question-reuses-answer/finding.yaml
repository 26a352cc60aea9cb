title: When code launches a question again under the same id, adk-js gives it the earlier answer instead of asking
status: undecided
harm: high
topics: [workflows, human-input]
reason: A launched node inherits all of its parent's `resumeInputs`, so one answer also settles every later run in that turn, such as a second approval. adk-python gives an answer only to the run that asked, as adk-js does for a node of the graph.
workaround: Give each launch its own `interruptId`.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
