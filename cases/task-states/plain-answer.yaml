about: A served agent calls a tool and answers, and its task completes.
agent: function_tools
via: a2a
a2aExecutor: [legacy, new]
queries: [How much rice is left?]
model: [{ call: count_item, args: { item: rice } }, Four packs.]
expect:
  tasks:
    - state: completed
      earlier: [submitted, working]
      final: { earlier: false, last: true }
      content: { $contains: { text: Four packs. } }
