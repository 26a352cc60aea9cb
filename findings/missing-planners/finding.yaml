title: adk-js has no planners
status: gap
harm: medium
topics: [models, prompts]
reason: An agent that sets `planner` must be rewritten. The thinking settings of a `BuiltInPlanner` have another place in adk-js, and `PlanReActPlanner` has no counterpart.
workaround: Replace a `BuiltInPlanner` with `thinkingConfig` in `generateContentConfig`.
where:
  py: planners/built_in_planner.py
  js: agents/llm_agent.js
feature: BuiltInPlanner
versions: [py@2.17.1, js@2.0.0]
