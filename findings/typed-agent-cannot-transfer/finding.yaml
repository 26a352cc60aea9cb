title: An output schema switches off an agent's transfers to its parent and peers in adk-js
status: intended
basis: The constructor of adk-js's `LlmAgent` has a warning that states this rule.
harm: medium
topics: [transfers, schemas]
reason: adk-js sets both transfer options in the constructor and asks for JSON. adk-python keeps the transfers, and so offers `set_model_response` beside `transfer_to_agent`. The next turn stays with the agent only on adk-python.
workaround: Set `disallow_transfer_to_parent` and `disallow_transfer_to_peers` on adk-python.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
