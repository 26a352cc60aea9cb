about: The model is shown an MCP resource once it loads it, and a name that the server lacks is passed over.
agent: mcp_resources
queries: [What is blue?]
mcp:
  - { name: find_town, description: Finds a town., text: On the coast. }
  - { name: legend, description: What the signs mean., resource: true, text: Blue is water. }
model: [{ call: load_mcp_resource, args: { resource_names: [atlas, legend] } }, Water.]
expect:
  requests:
    - { history: { $lacks: { text: { $contains: Blue is water. } } } }
    - { history: { $contains: { text: { $contains: Blue is water. } } } }
