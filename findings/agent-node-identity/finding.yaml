title: Only adk-js tells a single-turn agent node its name and description
status: undecided
harm: medium
topics: [workflows, prompts]
reason: adk-python leaves the identity sentence out for single-turn agents, so the same node gets a different system instruction and may word its output differently.
workaround: Put the name and description into the instruction if the agent needs them. To leave them out on adk-js, set `disallowTransferToParent` and `disallowTransferToPeers` on an agent without sub-agents.
where:
  py: flows/llm_flows/prompt/_identity.py
  js: agents/processors/identity_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
