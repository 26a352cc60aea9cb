title: After a transfer, an agent without history is not shown the user's message in adk-js
status: undecided
harm: medium
topics: [prompts, transfers]
reason: adk-js takes the transfer for the start of the turn, so the agent sees nothing but that call and its result. adk-python looks back past transfers.
workaround: Put the user's request into the agent's instruction, through the state.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
