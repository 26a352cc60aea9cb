title: adk-js does not tell an agent its name when it has nowhere to transfer to
status: intended
harm: medium
topics: [prompts, transfers]
reason: With both transfer options off and no sub-agents, adk-js leaves out the name and description on purpose. An instruction that relies on either works only on adk-python. A request does not show those options, so this covers any agent without transfer targets; `core/empty-agent` expects the name from one that has them on.
workaround: Put the name and description into the instruction.
link: https://github.com/google/adk-js/issues/616
where:
  py: flows/llm_flows/prompt/_identity.py
  js: agents/processors/identity_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
