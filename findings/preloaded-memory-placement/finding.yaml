title: Preloaded memories are a message of the user in adk-python, and part of the system instruction in adk-js
status: intended
basis: The docstring of adk-python's `LlmRequest._insert_transient_user_content` says that it keeps retrieved text out of the reusable prefix.
harm: medium
topics: [memory, instructions]
reason: The text is the same but for its times, which are local in adk-python. In adk-js, what a user once wrote gets the authority of the instruction.
workaround: Search with `searchMemory` in a before-model callback, and add the text where you want it.
where:
  py: tools/preload_memory_tool.py
  js: tools/preload_memory_tool.js
versions: [py@2.17.1, js@2.0.0]
