title: The summarisers lay out the events under your own prompt differently
status: undecided
harm: low
topics: [sessions, prompts]
reason: "adk-python writes a line for each part, as `author: text`. adk-js writes a numbered heading for each event."
workaround: Word the prompt so that it does not describe the layout.
where:
  py: apps/llm_event_summarizer.py
  js: context/summarizers/llm_summarizer.js
versions: [py@2.17.1, js@2.0.0]
