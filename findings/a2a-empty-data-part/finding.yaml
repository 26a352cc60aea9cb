title: adk-js sends an empty A2A data part for a part that holds only a thought signature, and adk-python leaves it out
status: undecided
harm: low
topics: [a2a]
reason: It does so for any part that it cannot convert. An adk-js caller reads the empty data as the text `{}`.
workaround: Have the client ignore empty data parts.
where:
  py: a2a/converters/part_converter.py
  js: a2a/part_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
