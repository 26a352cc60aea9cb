title: "Only adk-python adds `isError: false` to an MCP tool's result"
status: undecided
harm: low
topics: [mcp, tools]
reason: Python's MCP client fills in the default, and TypeScript's passes on what the server sent. The model sees one more key.
workaround: Treat a missing `isError` as false.
where:
  py: tools/mcp_tool/mcp_tool.py
  js: tools/mcp/mcp_tool.js
versions: [py@2.17.1, js@2.0.0]
