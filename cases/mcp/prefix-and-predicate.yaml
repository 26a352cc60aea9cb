about: A predicate picks MCP tools, and a prefixed tool is called on the server by its own name.
agent: mcp_prefix_predicate
queries: [Where is Whitby?]
mcp:
  - { name: erase_town, description: Erases a town., text: Erased. }
  - { name: find_town, description: Finds a town., text: On the coast. }
model: [{ call: maps_find_town }, By the sea.]
expect:
  requests: [{ tools: [maps_find_town] }, {}]
  results: [{ response: { content: [{ text: On the coast. }] } }]
