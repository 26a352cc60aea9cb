title: A call to an unknown tool gets an error result in adk-python, and stays unanswered in adk-js
status: bug
basis: google/adk-js#789 reports it as a bug, and a fix closed it.
harm: medium
topics: [tools, errors]
reason: adk-js saves an error event, skips the tool-error hooks and asks the model again with the call still open, so the model never learns what went wrong.
workaround: In an `afterModelCallback`, replace a reply that calls an unknown tool with text that says so.
link: https://github.com/google/adk-js/issues/789
upstreamFix: Merged in google/adk-js#790.
where:
  py: flows/llm_flows/tools/_error_handler.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
