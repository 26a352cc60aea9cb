title: adk-js asks the model again when an agent that got control back gives an answer without content
status: undecided
harm: medium
topics: [transfers, errors]
reason: The agent's first run is still open while the agents that it transferred to run. It takes an event of its own name without content, such as a blocked answer, for the one that closes its transfer, and goes on. adk-python ends the turn.
workaround: Replace an answer without content in an after-model callback.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
