about: The limits, defaults and references in an MCP tool's schema reach the model.
agent: mcp_widgets
queries: [Where is Whitby?]
mcp:
  - name: find_town
    description: Finds a town.
    inputSchema:
      type: object
      properties:
        town: { type: string, minLength: 2, pattern: "^[A-Z]" }
        zoom: { type: integer, minimum: 1, maximum: 9, default: 5 }
        floors: { type: integer, enum: [1, 2] }
        county: { anyOf: [{ type: string }, { type: "null" }], description: Where it lies. }
        centre: { $ref: "#/$defs/point" }
      $defs:
        point: { type: object, properties: { north: { type: number } }, required: [north] }
    text: On the coast.
model: [By the sea.]
expect:
  requests: [{ tools: [{ parameters: { properties: { zoom: { maximum: 9 }, centre: { required: [north] } } } }] }]
