title: On each later answer, adk-js runs a node again that had paused and then finished
status: bug
basis: The review of google/adk-js#702 says that a finished node is skipped on resuming, whatever its `rerunOnResume`.
harm: high
topics: [workflows, human-input]
reason: A node with `rerunOnResume` leaves two saved runs, one that paused and one that finished. adk-js replays them in order, and takes the first for unfinished. So the node's effects happen once more for every later pause of the workflow.
workaround: Keep effects out of a node that pauses, and put them into the next node.
where:
  py: workflow/_workflow.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
