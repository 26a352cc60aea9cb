title: Events of function nodes are credited to the workflow in adk-python, and to the node, with added text, in adk-js
status: undecided
harm: medium
topics: [workflows]
reason: adk-js names the node as author and repeats its output as model text; adk-python names the enclosing workflow and saves the output alone. A client that shows text or filters by author shows every intermediate value on adk-js and none on adk-python.
workaround: Have the client identify a node by `nodeInfo.path`, not by author. A TypeScript node that returns `createEvent({ output })` adds no text.
where:
  py: workflow/_workflow.py
  js: workflow/nodes/function_node.js
versions: [py@2.17.1, js@2.0.0]
