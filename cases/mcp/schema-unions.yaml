about: Unions in an MCP tool's schema reach the model, and so do values whose type is left unsaid.
agent: mcp_widgets
queries: [Where is Whitby?]
mcp:
  - name: find_town
    description: Finds a town.
    inputSchema:
      type: object
      properties:
        code: { type: [string, integer] }
        size: { anyOf: [{ type: number }, { type: boolean }] }
        scale: { enum: [near, far] }
        planet: { const: earth }
        layers: { items: { type: string } }
    text: On the coast.
model: [By the sea.]
expect:
  requests:
    [{ tools: [{ parameters: { properties: { size: { anyOf: { $count: 2 } }, scale: { enum: [near, far] } } } }] }]
