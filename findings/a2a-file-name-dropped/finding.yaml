title: adk-js drops the name of a file that an A2A client sends
status: bug
basis: "The client's data is lost: `toGenAIPartFile` omits the name, although adk-js's runner names an uploaded artifact by `displayName`."
harm: medium
topics: [a2a, artifacts]
reason: adk-python keeps it as the part's `displayName`, under which a plugin or a tool can store the file.
workaround: Send the name in a text part beside the file.
where:
  py: a2a/converters/part_converter.py
  js: a2a/part_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
