about: A tool of a stdio MCP server that names a UI resource yields a widget.
agent: mcp_widgets
mcp:
  - { name: show_map, description: Shows the map., resourceUri: "ui://atlas/map", text: The map is open. }
queries: [Show me the map]
model: [{ call: show_map }, Here it is.]
expect:
  results: [{ response: { content: [{ text: The map is open. }] } }]
  widgets: [{ id: "‹show_map#1›", provider: mcp, payload: { resource_uri: "ui://atlas/map" } }]
