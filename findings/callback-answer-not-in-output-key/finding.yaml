title: A before-agent callback's answer goes to the output key only in adk-python
status: bug
harm: high
topics: [state, callbacks]
reason: adk-python saves whatever stands in for the agent's answer. On adk-js the key keeps its old value, or stays absent, and a later agent reads that.
workaround: Write the key in the callback.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
