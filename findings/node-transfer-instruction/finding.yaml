title: Only adk-js tells an agent node which agents it can transfer to
status: undecided
harm: medium
topics: [prompts, workflows, transfers]
reason: adk-python leaves the list out for an agent in single-turn or task mode, although it still offers the tool. A workflow's agents are single-turn by default. The model then has only the names to go by.
where:
  py: flows/llm_flows/extensions/_agent_transfer.py
  js: agents/processors/agent_transfer_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
