about: Two tools are used over three turns, and the last request holds the whole history.
sample: core/runner_debug_example
agent: function_tools
queries: [Any oats?, Order one pack, Thanks]
model:
  - { call: count_item, args: { item: oats } }
  - Two packs.
  - { call: order_item, args: { item: oats, packs: 1 } }
  - Ordered.
  - You are welcome.
expect:
  calls: [count_item, order_item]
  turns:
    3: { requests: [{ history: { $count: 9 } }] }
