title: adk-js does not show its summariser the calls and results that the summary replaces
status: bug
basis: The doc comment of `CompactedEvent` promises to keep critical context, and tool results are lost.
harm: high
topics: [sessions, tools]
reason: It quotes only the text of each event, without thoughts, so a tool's result is lost at the first compaction unless the agent repeated it. adk-python quotes thoughts, calls and results, and cuts arguments and results at 2,000 characters.
workaround: Give the compactor a summariser of your own, which writes calls and results into its prompt.
where:
  py: apps/llm_event_summarizer.py
  js: context/summarizers/llm_summarizer.js
versions: [py@2.17.1, js@2.0.0]
