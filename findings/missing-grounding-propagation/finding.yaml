title: adk-js's `AgentTool` cannot pass grounding data up to its caller
status: gap
harm: medium
topics: [tools, models]
reason: The sources that an inner agent found are lost, so the outer agent cannot cite them.
workaround: Write `response.groundingMetadata` to a state key in the inner agent's `afterModelCallback`. `AgentTool` passes state on to its caller, except for `temp:` keys.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
feature: propagateGroundingMetadata
versions: [py@2.17.1, js@2.0.0]
