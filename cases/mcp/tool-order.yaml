about: An MCP server lists its tools out of alphabetical order, and the model is offered them all.
agent: mcp_widgets
queries: [Where is Whitby?]
mcp:
  - { name: zoom_in, description: Zooms in., text: Closer. }
  - { name: find_town, description: Finds a town., text: On the coast. }
model: [By the sea.]
expect:
  requests: [{ tools: { $anyOrder: [find_town, zoom_in] } }]
