title: An A2A data part becomes a tagged file in adk-python, and JSON text in adk-js
status: undecided
harm: medium
topics: [a2a]
reason: adk-python wraps the JSON in `<a2a_datapart_json>` tags inside `inlineData`, and turns that back into a data part when it is sent on. adk-js saves plain text, so a later agent or client cannot tell it from words.
workaround: Parse the text in the adk-js agent, or send the JSON as text to both.
where:
  py: a2a/converters/part_converter.py
  js: a2a/part_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
