title: adk-js makes no widget for an MCP tool that names a UI resource
status: gap
harm: medium
topics: [mcp, widgets]
reason: adk-js ignores the tool's `_meta.ui.resourceUri`, so a client has nothing to show. adk-python adds a widget whose id is the call's.
workaround: Keep a map from tool names to UI resources in the client, and show the resource when that tool's result arrives.
where:
  py: tools/mcp_tool/mcp_tool.py
  js: tools/mcp/mcp_tool.js
versions: [py@2.17.1, js@2.0.0]
