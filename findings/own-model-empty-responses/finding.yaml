title: Of a custom model's empty responses, adk-python saves those without parts, and adk-js those with only token counts
status: intended
basis: google/adk-js#646 keeps the token counts of a response without content on purpose.
harm: low
topics: [models, library]
reason: adk-python drops a response that has no `content`. adk-js keeps one that reports usage, and drops one whose list of parts is empty.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
