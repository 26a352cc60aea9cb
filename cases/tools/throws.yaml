about: A tool throws.
agent: function_tools
queries: [Open the freezer]
model: [{ call: open_freezer }, It will not open.]
expect:
  errors: [{ message: { $contains: The freezer is stuck. } }]
