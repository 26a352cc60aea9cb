title: adk-js cannot delegate a task to a sub-agent
status: gap
harm: medium
topics: [transfers, workflows]
reason: A sub-agent in task mode is not wrapped as a tool, so it cannot hold its own dialogue and hand a result back to its parent.
workaround: "Make the agent a node of a `Workflow`, where `mode: 'task'` works. If it needs no dialogue, wrap it in an `AgentTool`."
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
feature: taskSubAgentTool
versions: [py@2.17.1, js@2.0.0]
