title: adk-python parses a text answer as JSON when the pause takes text or something else
status: intended
basis: The doc comment of adk-js's `unwrapResponse` says that any schema which accepts a string keeps the text.
harm: medium
topics: [workflows, human-input]
reason: adk-python keeps the text only when the schema allows nothing but a string or null. adk-js keeps it when any member of a union is a string, so `"42"` reaches the next node as text there, and as a number on adk-python.
workaround: Ask for an object with one field of that union.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
