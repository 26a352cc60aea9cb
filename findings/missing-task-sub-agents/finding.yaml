title: adk-js cannot delegate a task to a sub-agent
status: gap
reason: A sub-agent in task mode is not wrapped as a tool, so it cannot hold its own dialogue and hand a result back to its parent.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
feature: taskSubAgentTool
versions: [py@2.17.1, js@2.0.0]
