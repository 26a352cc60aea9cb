about: A reply has an empty text part ahead of its call, and the model is then shown the result.
agent: function_tools
queries: [How much rice is left?]
model: [{ parts: [{ text: "" }], call: count_item, args: { item: rice } }, Four packs.]
expect:
  outcome: completed
