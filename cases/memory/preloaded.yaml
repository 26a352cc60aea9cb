about: The tool preload_memory puts the user's own memories that fit the message into the request, and nothing when none fits.
agent: memory_keeper
via: server
env: { MEMORY_TOOL: preload }
queries:
  - { fresh: My boat is red, user: kim, state: {} }
  - { fresh: Describe the boat, user: lee, state: {} }
  - { fresh: Describe the boat, user: kim, state: {} }
model: [Noted., I cannot., Red.]
expect:
  turns:
    2: { requests: [{ instruction: Keep the diary., history: [{ text: Describe the boat }] }] }
    3: { requests: [{ history: { $contains: { text: { $contains: "user: My boat is red" } } } }] }
