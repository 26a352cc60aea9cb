title: adk-js does not offer a single-turn sub-agent to its parent as a tool
status: gap
harm: medium
topics: [transfers, tools]
reason: "`mode` applies to workflow nodes only. The sub-agent becomes an ordinary transfer target, so control does not return to the parent."
workaround: Wrap the agent in an `AgentTool`, and list it under `tools` instead of `subAgents`.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
feature: singleTurnSubAgentTool
versions: [py@2.17.1, js@2.0.0]
