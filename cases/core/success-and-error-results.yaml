about: One tool gives a success in one turn and an error result in the next.
sample: core/quickstart
agent: function_tools
queries: [Any rice?, Any figs?]
model: [{ call: count_item, args: { item: rice } }, Four packs., { call: count_item, args: { item: figs } }, No figs.]
expect:
  results: [{ response: { status: ok } }, { response: { status: error } }]
