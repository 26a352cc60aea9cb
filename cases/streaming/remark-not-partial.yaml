about: A remark that shares its chunk with a call is sent as partial text, like any other.
agent: function_tools
via: server
streaming: true
queries: [How much rice is left?]
model: [{ text: One moment., call: count_item, args: { item: rice } }, Four packs.]
expect:
  partials: { $contains: One moment. }
  texts: [One moment., Four packs.]
