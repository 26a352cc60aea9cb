title: An agent that names no model gets another one from each runtime
status: intended
basis: Both defaults are documented, at `LlmAgent.model` in adk-python and at `GeminiParams.model` in adk-js.
harm: medium
topics: [models]
reason: adk-python falls back to a default that changes between releases. An adk-js agent fails without a model, and its `Gemini` class has an older default of its own. The two sides then run on different models, which a script cannot show.
workaround: Name the model in both agents.
where:
  py: agents/llm_agent.py
  js: models/google_llm.js
versions: [py@2.17.1, js@2.0.0]
