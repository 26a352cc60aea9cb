about: Two calls in one reply each get their own result.
agent: function_tools
queries: [How much rice and oats is left?]
model:
  - calls:
      - { call: count_item, args: { item: rice } }
      - { call: count_item, args: { item: oats } }
  - Four and two.
expect:
  results: [{ response: { count: 4 } }, { response: { count: 2 } }]
