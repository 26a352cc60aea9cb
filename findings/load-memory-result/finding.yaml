title: "`load_memory` nests its result under `result` in adk-python only"
status: undecided
harm: medium
topics: [memory, tools]
reason: The Python tool returns a model, which the framework wraps like any value that is not a map. The model, and code that reads the result, find the memories at different depths.
workaround: Read the memories from `result` if that key is there, and from the top level if not.
where:
  py: tools/load_memory_tool.py
  js: tools/load_memory_tool.js
versions: [py@2.17.1, js@2.0.0]
