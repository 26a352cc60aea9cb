title: An adk-js `App` has no compaction setting
status: gap
harm: medium
topics: [sessions, prompts]
reason: adk-python summarises old turns for the whole app. In adk-js, compactors must be attached to each agent, and the option on the App is ignored.
workaround: Set `contextCompactors` on each agent, for example a `TokenBasedContextCompactor` with an `LlmSummarizer`.
where:
  py: apps/app.py
  js: apps/app.js
feature: eventsCompactionConfig
versions: [py@2.17.1, js@2.0.0]
