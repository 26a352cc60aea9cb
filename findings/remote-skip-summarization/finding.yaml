title: Only adk-python marks a finished A2A task's answer with `skipSummarization`
status: undecided
harm: low
topics: [a2a]
reason: adk-python sets the flag when a whole task arrives completed, failed or cancelled, and not for a streamed update. It makes that event count as a final response even when it holds tool parts. adk-js leaves it unset.
where:
  py: a2a/converters/event_converter.py
  js: a2a/event_converter_utils.js
versions: [py@2.17.1, js@2.0.0]
