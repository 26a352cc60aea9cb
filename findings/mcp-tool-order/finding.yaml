title: adk-python offers an MCP server's tools in alphabetical order, and adk-js in the server's
status: intended
basis: A comment in adk-python's `tools/mcp_tool/mcp_toolset.py` gives the context cache as the reason for sorting.
harm: low
topics: [mcp, prompts]
reason: adk-python sorts them so that a cached prompt stays valid when the server's order changes.
workaround: Have the server list its tools alphabetically.
where:
  py: tools/mcp_tool/mcp_toolset.py
  js: tools/mcp/mcp_toolset.js
versions: [py@2.17.1, js@2.0.0]
