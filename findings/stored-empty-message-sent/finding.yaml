title: adk-js sends the model a stored message that has no parts
status: bug
basis: A comment in adk-js's `utils/streaming_utils.js` says that Vertex AI refuses a request with such a message.
harm: medium
topics: [sessions, prompts, library]
reason: adk-js leaves out an event without a role or whose first text is empty, and keeps one without parts. adk-python leaves out all three.
workaround: Append such an event without `content`.
where:
  py: flows/llm_flows/context/_contents.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
