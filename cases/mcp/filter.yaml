about: A list of names limits the tools that an MCP server contributes.
agent: mcp_filter
queries: [Where is Whitby?]
mcp:
  - { name: erase_town, description: Erases a town., text: Erased. }
  - { name: find_town, description: Finds a town., text: On the coast. }
model: [By the sea.]
expect:
  requests: [{ tools: [find_town] }]
