about: An MCP server over HTTP gets the toolset's header and a tool's arguments, its binary resources reach the model, and no connection stays open.
agent: mcp_over_http
env:
  REPLIES: |
    {
      "tools/list": {"tools": [
        {
          "name": "find_town",
          "description": "Finds a town.",
          "inputSchema": {"type": "object", "properties": {"town": {"type": "string"}}},
          "outputSchema": {"type": "object", "properties": {"tool": {"type": "string"}}}
        },
        {"name": "zoom_in", "inputSchema": {"type": "object", "properties": {}}}
      ]},
      "resources/list": {"resources": [
        {"name": "torn", "uri": "maps:///torn"},
        {"name": "coast", "uri": "maps:///coast"}
      ]},
      "maps:///coast": {"contents": [
        {"uri": "maps:///coast", "blob": "/wE=", "mimeType": "image/png"},
        {"uri": "maps:///coast", "blob": "/wI="}
      ]}
    }
queries: [Where is Whitby?, Show the coast, Visit the server]
model:
  - { call: find_town, args: { town: Whitby } }
  - By the sea.
  - { call: load_mcp_resource }
  - { call: load_mcp_resource, args: { resource_names: [torn, coast] } }
  - Here it is.
  - { call: visit, args: { resource: coast } }
  - { call: visit, args: { resource: moor } }
  - { call: call_unlisted }
  - Visited.
expect:
  turns:
    1: { results: [{ response: { structuredContent: { given: { town: Whitby }, key: brass } } }] }
    2: { requests: [{}, {}, { history: { $contains: { media: { mimeType: image/png } } } }] }
    3:
      results:
        - response: { called: { structuredContent: { key: iron } }, pages: 2, idle: 0, closed: true }
        - response: { pages: { $contains: not found }, closed: true }
        - response: { structuredContent: { tool: zoom_out } }
