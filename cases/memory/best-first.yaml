about: The memory that shares the most words with the query comes first.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: recall }
queries: [I have a boat, { fresh: Look it up }]
model:
  - A red boat.
  - { call: recall, args: { query: red boat } }
  - Done.
expect:
  results: [{ response: { found: ["diarist: A red boat.", "user: I have a boat"] } }]
