title: adk-js holds the outputs inside a node tool against the calling agent node's output schema
status: bug
basis: The workflow fails although the agent has not answered yet, as the case `workflows/typed-node-with-a-node-tool` shows.
harm: high
topics: [workflows, tools, structured-output]
reason: adk-js takes every event that passes through an agent node for that node's own, so the first output of its node tool fails the node's schema. adk-python checks only the agent's answer.
workaround: Give the node tool to an agent without an output schema.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
