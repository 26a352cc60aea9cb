about: The tool load_memory gives the model what an earlier conversation said.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: load }
queries: [My boat is red, { fresh: Which colour }]
model: [Noted., { call: load_memory, args: { query: boat } }, Red.]
expect:
  wire: { $contains: '"author":"user"' }
  results: [load_memory]
