title: adk-js does not show its summariser the calls and results that the summary replaces
status: bug
harm: high
topics: [sessions, tools]
reason: It quotes only the text of each event, without thoughts, so whatever a tool returned is lost to the agent at the first compaction. adk-python quotes all of them.
workaround: Give the compactor a summariser of your own, which writes calls and results into its prompt.
where:
  py: apps/llm_event_summarizer.py
  js: context/summarizers/llm_summarizer.js
versions: [py@2.17.1, js@2.0.0]
