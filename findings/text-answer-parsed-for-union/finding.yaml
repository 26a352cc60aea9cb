title: adk-python parses a text answer as JSON when the pause takes text or something else
status: bug
harm: medium
topics: [workflows, human-input]
reason: Both keep the text when the schema is just a string. Only adk-js also looks among the members of a union, so `"42"` reaches the next node as text there, and as a number on adk-python.
workaround: Ask for an object with one field of that union.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
