title: An MCP toolset's filter lists the server's names in adk-python, and the prefixed names in adk-js
status: intended
basis: A comment in adk-js's `core/src/tools/mcp/mcp_toolset.ts` says that a list is matched against the names with their prefix.
harm: medium
topics: [mcp, tools]
reason: adk-js adds the prefix before it filters. With the same list, it offers the model none of the tools, and says nothing.
workaround: In adk-js, list the names with their prefix.
where:
  py: tools/mcp_tool/mcp_toolset.py
  js: tools/mcp/mcp_toolset.js
versions: [py@2.17.1, js@2.0.0]
