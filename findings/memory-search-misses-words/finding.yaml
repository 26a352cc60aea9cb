title: adk-js's in-memory search misses words with punctuation, digits or accents
status: bug
basis: The doc comment of adk-js's `InMemoryMemoryService` promises keyword matching, yet a word that is the same in query and memory is not found.
harm: medium
topics: [memory]
reason: adk-js splits a query at white space, and a memory into runs of the letters A to Z. So `berth?`, `12` and `café` never match. adk-python splits both into words in the same way.
workaround: Take punctuation out of the query, or use another memory service.
where:
  py: memory/in_memory_memory_service.py
  js: memory/in_memory_memory_service.js
versions: [py@2.17.1, js@2.0.0]
