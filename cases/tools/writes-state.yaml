about: A lookup leads to a second tool, which writes state.
agent: function_tools
sample: core/hello_world
queries: [Top up the oats]
model:
  - { call: count_item, args: { item: oats } }
  - { call: order_item, args: { item: oats, packs: 3 } }
  - Three packs are on their way.
expect:
  calls: [count_item, order_item]
  state: { last_order: { item: oats, packs: 3 } }
  finalText: Three packs are on their way.
