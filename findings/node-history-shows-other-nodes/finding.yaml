title: An agent node that asks for history is shown what the other nodes did only in adk-js
status: undecided
harm: medium
topics: [prompts, workflows]
reason: adk-python keeps other nodes' events from a single-turn node, which sees the user's messages and its own events. adk-js filters by branch and isolation scope, not by node, so by default it also shows the other nodes' events and inputs.
workaround: Hand the agent what it needs as its input, and leave history off.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
