title: A summary is saved as an action of the user in adk-python, and as a message by `system` in adk-js
status: intended
basis: google/adk-js#191 designed the summary as an event of its own type, `CompactedEvent`, which is appended to the session.
harm: medium
topics: [sessions]
reason: adk-python keeps it in `actions.compaction` of an event without content. adk-js saves it as text, marked `isCompacted`, and sends that event to the client, which may show it as an answer.
workaround: Have clients and readers of adk-js sessions skip events that have `isCompacted`.
where:
  py: apps/llm_event_summarizer.py
  js: context/summarizers/llm_summarizer.js
versions: [py@2.17.1, js@2.0.0]
