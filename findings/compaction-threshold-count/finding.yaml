title: adk-python counts the messages since the last prompt towards the compaction threshold, and adk-js does not
status: intended
basis: The docstring of adk-python's `_latest_prompt_token_count` says that the estimate is added to compact before large results are sent.
harm: medium
topics: [sessions, prompts]
reason: adk-python adds an estimate of them to the last prompt's size, and compacts on reaching the threshold. adk-js compacts only once a prompt has passed it, so a long tool result or message is first sent whole.
workaround: Lower `tokenThreshold` in adk-js by the size of the largest message or result that you expect.
where:
  py: apps/compaction.py
  js: context/token_based_context_compactor.js
versions: [py@2.17.1, js@2.0.0]
