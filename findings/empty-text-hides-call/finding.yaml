title: adk-js fails the run when a reply has an empty text part ahead of its call
status: bug
basis: adk-js throws on a history that it has filtered itself, as the case `tools/empty-text-before-call` shows.
harm: high
topics: [tools, models]
reason: It leaves every event that starts with empty text out of the history, and then throws because the tool's result has no call. The tool has run by then.
workaround: Remove parts with empty text from the reply in an `afterModelCallback`.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
