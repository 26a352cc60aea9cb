title: A call to an unknown tool gets an error result in adk-python, and stays unanswered in adk-js
status: bug
reason: adk-js saves an error event, skips the tool-error hooks and asks the model again with the call still open, so the model never learns what went wrong.
link: https://github.com/google/adk-js/issues/789
where:
  py: flows/llm_flows/tools/_error_handler.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
