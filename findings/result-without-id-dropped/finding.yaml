title: adk-js leaves a stored result that has no id out of the history
status: bug
basis: The request loses a stored result and holds a call without a response, as the case `runner/history-for-the-model` shows.
harm: medium
topics: [tools, prompts, library]
reason: adk-js puts results beside their calls by id alone, so the model is sent a call without its result. adk-python keeps it. Both give ids to the calls of a model, so this shows in a history that the application wrote.
workaround: Give imported calls and results ids.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
