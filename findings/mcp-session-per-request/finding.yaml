title: adk-js opens an MCP session for each request, and adk-python reuses one
status: undecided
harm: medium
topics: [mcp, library]
reason: adk-js closes the session after every listing, call and read. A server that keeps state for a session loses it between calls, and a stdio server is started again each time.
workaround: Keep no state in the server's session.
where:
  py: tools/mcp_tool/mcp_session_manager.py
  js: tools/mcp/mcp_toolset.js
versions: [py@2.17.1, js@2.0.0]
