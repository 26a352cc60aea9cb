about: Two calls of one reply arrive in separate chunks.
agent: function_tools
via: server
streaming: true
queries: [Rice and oats?]
model:
  - chunks: [{ call: count_item, args: { item: rice } }, { call: count_item, args: { item: oats } }]
  - Some of both.
expect:
  results: [count_item, count_item]
