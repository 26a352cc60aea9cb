title: The list of MCP resources is a message in adk-python, and part of the system instruction in adk-js
status: intended
basis: The docstring of adk-python's `LlmRequest._insert_transient_user_content` says that such text is kept out of the reusable prefix.
harm: medium
topics: [mcp, prompts]
reason: adk-python keeps changing text out of the system instruction so that it can be cached, except in live sessions and over the Interactions API. The list itself is the same.
workaround: Where the prompt is cached, keep the server's list of resources fixed.
where:
  py: tools/load_mcp_resource_tool.py
  js: tools/mcp/load_mcp_resource_tool.js
versions: [py@2.17.1, js@2.0.0]
