about: A user finds their own earlier conversations, and never another user's.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: recall }
queries:
  - { fresh: My boat is red, user: kim, state: {} }
  - { fresh: My boat is blue, user: lee, state: {} }
  - { fresh: Which colour, user: kim, state: {} }
  - { fresh: Which colour, user: lee, state: {} }
  - { fresh: Which colour, user: max, state: {} }
model:
  - Noted.
  - Noted.
  - { call: recall, args: { query: boat } }
  - Red.
  - { call: recall, args: { query: boat } }
  - Blue.
  - { call: recall, args: { query: boat } }
  - I do not know.
expect:
  turns:
    3: { results: [{ response: { found: ["user: My boat is red"] } }] }
    4: { results: [{ response: { found: ["user: My boat is blue"] } }] }
    5: { results: [{ response: { found: [] } }] }
