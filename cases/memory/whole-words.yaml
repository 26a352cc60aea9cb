about: One whole word of the query is enough, in any case. A session that is added twice is found once, without its calls.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: recall }
queries: [My Boat is red, Look it up, Look again]
model:
  - A fine colour.
  - { call: recall, args: { query: BOAT anchor } }
  - Found.
  - { call: recall, args: { query: boa } }
  - { call: recall, args: { query: fine boat } }
  - Found both.
expect:
  results:
    - response: { found: ["user: My Boat is red"] }
    - response: { found: [] }
    - response: { found: ["user: My Boat is red", "diarist: A fine colour."] }
