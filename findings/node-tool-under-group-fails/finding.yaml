title: adk-python cannot run a node tool under a root that is a sequence, loop or parallel agent
status: bug
basis: In the case `workflows/node-tool-under-a-sequence`, adk-python fails on valid use with an error about its own event queue.
harm: high
topics: [workflows, tools]
reason: A node sends its events through a queue that the runner does not set up for such a root, so the call raises. adk-js runs the node.
workaround: Make the root a workflow or an LLM agent.
where:
  py: agents/invocation_context.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
