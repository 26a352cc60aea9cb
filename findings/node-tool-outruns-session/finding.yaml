title: In adk-js, an agent inside a node tool asks the model before its last events are saved
status: bug
basis: In the case `workflows/agent-with-tool-in-node-tool`, adk-js sends a call without its result, which Gemini refuses.
harm: high
topics: [workflows, prompts]
reason: Its events reach the session through a queue, which it does not wait for. The request then lacks the newest result, and Gemini refuses a call that has none.
workaround: Wrap the inner agent in an agent tool instead.
where:
  py: tools/_node_tool.py
  js: workflow/nodes/node_tool.js
versions: [py@2.17.1, js@2.0.0]
