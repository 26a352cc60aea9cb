title: On each later answer, adk-js runs a node again that had paused and then finished
status: bug
harm: high
topics: [workflows]
reason: It replays a node's saved runs in order, and takes the one that paused for unfinished. So the node's effects happen once more for every later pause of the workflow.
workaround: Keep effects out of a node that pauses, and put them into the next node.
where:
  py: workflow/_workflow.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
