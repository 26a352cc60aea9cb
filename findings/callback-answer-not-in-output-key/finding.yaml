title: A before-agent callback's answer goes to the output key only in adk-python
status: bug
basis: The same behaviour was reported as a bug in google/adk-python#4837, and adk-python's `LlmAgent` now saves that answer.
harm: high
topics: [state, callbacks]
reason: adk-python saves that answer like one of the model. On adk-js the key keeps its old value, or stays absent, and a later agent reads that.
workaround: Write the key in the callback.
link: https://github.com/google/adk-python/issues/4837
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
