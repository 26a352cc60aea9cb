about: Two streamed calls, of which only the first is signed, both run and go back to the model as they came.
agent: function_tools
via: server
streaming: true
queries: [Rice and oats?]
model:
  - calls: [{ call: count_item, args: { item: rice } }, { call: count_item, args: { item: oats } }]
    signature: b25l
    signed: 1
  - Some of each.
expect:
  calls: [count_item, count_item]
  results: [count_item, count_item]
  requests: { $contains: { history: { $contains: { call: { item: rice }, signature: b25l } } } }
