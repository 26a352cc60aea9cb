about: A word is found with a question mark behind it, and so are a number and a word with an accent.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: recall }
queries: [The café has berth 12, { fresh: Look it up }]
model:
  - Noted.
  - { call: recall, args: { query: "berth?" } }
  - { call: recall, args: { query: "12" } }
  - { call: recall, args: { query: café } }
  - Done.
expect:
  results:
    - response: { found: { $count: 1 } }
    - response: { found: { $count: 1 } }
    - response: { found: { $count: 1 } }
