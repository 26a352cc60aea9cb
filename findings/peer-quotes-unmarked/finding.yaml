title: Only adk-python marks the other agents' words that it sends to an A2A peer as data
status: intended
basis: The docstring of adk-python's `flows/llm_flows/context/_fencing.py` explains the markers as a defence against injected instructions.
harm: low
topics: [a2a, prompts]
reason: It encloses them in markers, and tells the peer not to follow instructions between those. adk-js sends the same words after `For context:`, and a tool's arguments and results as JSON instead of Python literals.
workaround: Add such a warning in the adk-js agent's `beforeRequestCallbacks`.
where:
  py: a2a/agent/_remote_a2a_agent.py
  js: a2a/a2a_remote_agent_utils.js
versions: [py@2.17.1, js@2.0.0]
