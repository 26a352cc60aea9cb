title: adk-python's in-memory search returns the ten best memories, and adk-js's returns all matches, in stored order
status: intended
basis: The docstring of adk-python's `InMemoryMemoryService` states the ranking and the limit of ten.
harm: medium
topics: [memory]
reason: adk-python sorts by how many words a memory shares with the query. adk-js returns every memory that shares one, so a common word can put the whole store into a request.
workaround: Sort and cut the memories in a tool of your own.
where:
  py: memory/in_memory_memory_service.py
  js: memory/in_memory_memory_service.js
versions: [py@2.17.1, js@2.0.0]
