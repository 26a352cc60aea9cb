title: A flag that is an agent node's input reaches the model as `True` in adk-python, and as `true` in adk-js
status: intended
basis: The docstring of adk-python's `to_user_content` lists what becomes JSON, and assigns everything else to `str`.
harm: low
topics: [workflows]
reason: adk-python writes a flag or a number with `str`, and adk-js writes it as JSON.
workaround: Hand the agent a text or a map.
where:
  py: utils/content_utils.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
