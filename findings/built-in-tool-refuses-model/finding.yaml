title: adk-js's built-in tools refuse models that adk-python's accept
status: bug
basis: The doc comment of adk-js's `GoogleSearchTool` offers it to Gemini 2 models, yet it throws for `models/gemini-2.5-flash`.
harm: high
topics: [tools, models]
reason: adk-js takes a name with a prefix such as `models/` for another maker's model, and its Google Search and URL context tools ignore `ADK_DISABLE_GEMINI_MODEL_ID_CHECK`. It also has rules for Gemini 1, which adk-python has dropped, and its URL context tool refuses a name without a version. The turn fails before the model is asked.
workaround: Give the model's bare name with its version, such as `gemini-2.5-flash`.
where:
  py: utils/model_name_utils.py
  js: utils/model_name.js
versions: [py@2.17.1, js@2.0.0]
