title: When a tool of an agent node hands over, only adk-python writes the answer to that node's output key
status: undecided
harm: medium
topics: [workflows, transfers, state]
reason: adk-python stores whatever becomes the node's output under the node's key, whichever agent gave it. adk-js stores only an agent's own answer, under that agent's key.
workaround: Give the sub-agents the same output key.
where:
  py: workflow/_llm_agent_wrapper.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
