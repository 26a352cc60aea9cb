about: A second widget with the same id in one call is refused.
agent: ui_widgets
queries: [Show me the plan]
model: [{ call: show_twice }, That did not work.]
expect:
  errors:
    - message: { $contains: "UI widget with ID 'plan' already exists in the current event actions." }
