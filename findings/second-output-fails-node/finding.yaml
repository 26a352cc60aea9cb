title: A node that gives a second output fails in adk-python, and hands on the last in adk-js
status: intended
basis: The docstring of adk-python's `Context.output` allows one output for each run of a node.
harm: high
topics: [workflows]
reason: adk-python allows one output for each run of a node. An agent node gives several when it transfers to a group of agents that each answer.
workaround: Make the group's agents nodes of the workflow.
where:
  py: agents/context.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
