about: An MCP tool's plain schema reaches the model, and so does a result that is marked as a failure.
agent: mcp_widgets
queries: [Where is Atlantis?]
mcp:
  - name: find_town
    description: Finds a town.
    inputSchema:
      type: object
      properties:
        town: { type: string, description: Its name. }
        scale: { type: string, enum: [near, far] }
        layers: { type: array, items: { type: integer } }
        county: { type: [string, "null"] }
        centre: { type: object, properties: { north: { type: number }, exact: { type: boolean } } }
      required: [town]
    text: No such town.
    isError: true
model: [{ call: find_town, args: { town: Atlantis } }, It is on no map.]
expect:
  requests: [{ tools: [{ parameters: { required: [town], properties: { scale: { enum: [near, far] } } } }] }, {}]
  results: [{ response: { isError: true, content: [{ text: No such town. }] } }]
