about: The model passes text for an integer parameter.
agent: function_tools
scripted: true
queries: [Top up the oats]
model: [{ call: order_item, args: { item: oats, packs: three } }, Done.]
expect:
  errors: [{ tool: order_item }]
