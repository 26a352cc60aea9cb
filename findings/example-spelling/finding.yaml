title: The calls and results of an example are spelt differently in the instruction
status: undecided
harm: medium
topics: [prompts, tools]
reason: adk-python writes `True` and JSON with spaces, and adk-js `true` and JSON without. For any Gemini model but those of version 2, adk-js also labels the fences `tool_code` and `tool_outputs`. The model is shown other wording for the same example.
workaround: Write the examples into the instruction yourself.
where:
  py: examples/example_util.py
  js: examples/example_util.js
versions: [py@2.17.1, js@2.0.0]
