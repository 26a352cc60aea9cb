title: "`load_memory` gives each memory as a message in adk-python, and as text in adk-js"
status: undecided
harm: medium
topics: [memory, tools]
reason: adk-python returns the whole entry, with its parts, role, id and metadata, and a local time. adk-js returns the joined text, the author and a time in UTC.
workaround: Search with `searchMemory` in a tool of your own, and return the fields that you need.
where:
  py: tools/load_memory_tool.py
  js: tools/load_memory_tool.js
versions: [py@2.17.1, js@2.0.0]
