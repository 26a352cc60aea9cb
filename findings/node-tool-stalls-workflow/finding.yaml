title: adk-js stops a workflow after an agent node that has used a node tool
status: bug
basis: In the case `workflows/node-tool-of-an-agent-node`, adk-js skips the rest of a valid workflow although no call is open.
harm: high
topics: [workflows, tools]
reason: Every call to a node tool is marked long-running, so the workflow takes the agent for paused even after the result, and no later node runs. The tool's events are also filed under the agent's path.
workaround: Make the tool a node of the workflow, or wrap its logic in a function tool.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/node_runner.js
versions: [py@2.17.1, js@2.0.0]
