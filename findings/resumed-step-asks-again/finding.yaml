title: After an approved tool, adk-js asks the model again when its answer has no content
status: undecided
harm: low
topics: [confirmations, models, errors]
reason: The resumed tool's result belongs to the same step as the model's answer. adk-js takes an event without content, in a step that had a tool's result, for the end of a stream, and goes on. adk-python ends the turn with the error.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
