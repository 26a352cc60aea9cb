about: Beside a prefix, a filter lists the server's own names.
agent: mcp_prefix_filter
queries: [Where is Whitby?]
mcp:
  - { name: erase_town, description: Erases a town., text: Erased. }
  - { name: find_town, description: Finds a town., text: On the coast. }
model: [By the sea.]
expect:
  requests: [{ tools: [maps_find_town] }]
