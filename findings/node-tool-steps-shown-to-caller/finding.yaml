title: adk-js shows an agent what the agents inside its node tool were told and said
status: undecided
harm: medium
topics: [workflows, prompts]
reason: An agent on no branch is shown the events of every branch, and a node tool's inner steps are saved in the caller's session. adk-python shows it only the tool's result.
workaround: Wrap the inner agent in an agent tool instead.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
