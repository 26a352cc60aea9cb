about: A tool returns a list, which the framework must wrap in a map.
agent: function_tools
queries: [What do we have?]
model: [{ call: list_items }, Rice and oats.]
expect:
  results: [{ name: list_items, response: { $contains: oats } }]
