title: A launched node whose output stands in for its parent's also picks the parent's route in adk-js
status: undecided
harm: medium
topics: [workflows, library]
reason: adk-js copies the child's route to the parent together with the output. adk-python passes on only the output, so the parent takes its default edge.
workaround: Set the route in the parent, from the child's output.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
