title: When a workflow's agent has called a node tool that asks the user, adk-js asks again instead of using the answer
status: undecided
harm: high
topics: [workflows, human-input, tools]
reason: The question is saved under the agent's node path, and not under that of the node which asked. The resumed tool starts over, and the agent is then asked without its call or a result. adk-python gives it the answer as the tool's result.
workaround: Make the question a node of the outer workflow.
where:
  py: tools/_node_tool.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
