about: A streamed reply has a remark and a call, and ends in a chunk of its own. The answer follows in pieces.
agent: function_tools
via: server
streaming: true
queries: [How much rice is left?]
model:
  - chunks: ["Let me ", look., { call: count_item, args: { item: rice } }, ""]
  - chunks: ["Four ", packs.]
expect:
  texts: [Let me look., Four packs.]
  results: [count_item]
