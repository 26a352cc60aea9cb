title: adk-js cannot wrap built-in search so that it stands beside function tools
status: gap
harm: medium
topics: [tools, models]
reason: "`GoogleSearchTool` takes no options. Models that refuse a built-in tool next to function declarations need an agent tool written by the user."
workaround: Give `GOOGLE_SEARCH` to an agent of its own, and wrap that agent in an `AgentTool`.
where:
  py: agents/llm_agent.py
  js: tools/google_search_tool.js
feature: bypassMultiToolsLimit
versions: [py@2.17.1, js@2.0.0]
