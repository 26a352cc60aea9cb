title: adk-js has no planners
status: gap
harm: medium
topics: [models, prompts]
reason: An agent that sets `planner` must be rewritten to put its thinking settings into `generateContentConfig`.
workaround: Replace a `BuiltInPlanner` with `thinkingConfig` in `generateContentConfig`.
where:
  py: planners/built_in_planner.py
  js: agents/llm_agent.js
feature: BuiltInPlanner
versions: [py@2.17.1, js@2.0.0]
