title: A flag that is an agent node's input reaches the model as `True` in adk-python, and as `true` in adk-js
status: undecided
harm: low
topics: [workflows]
reason: adk-python writes an input that is neither text, a list nor a map with `str`, and adk-js writes it as JSON.
workaround: Hand the agent a text or a map.
where:
  py: utils/content_utils.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
