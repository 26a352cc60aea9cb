title: adk-js does not tell an agent its name when it has nowhere to transfer to
status: intended
basis: google/adk-js#616 made this change, and the doc comment of `IdentityLlmRequestProcessor` states it.
harm: medium
topics: [prompts, transfers]
reason: adk-js leaves out the name and description of an agent that has no sub-agents and may transfer to neither parent nor peers, which an output schema also brings about. adk-python leaves them out only in single-turn mode. An instruction that relies on either does not carry over to adk-js.
workaround: Put the name and description into the instruction.
link: https://github.com/google/adk-js/issues/616
where:
  py: flows/llm_flows/prompt/_identity.py
  js: agents/processors/identity_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
