title: adk-js sends an output schema together with the transfer tool
status: bug
basis: adk-js sends a schema beside a function to a model that its own `canUseOutputSchemaWithTools` says cannot take both.
harm: high
topics: [schemas, transfers]
reason: Models that cannot combine a response schema with functions get `set_model_response` instead. adk-js does that only for an agent with tools of its own, and overlooks the one that its sub-agents add.
workaround: Give the agent any tool of its own.
where:
  py: flows/llm_flows/prompt/_schema.py
  js: agents/processors/basic_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
