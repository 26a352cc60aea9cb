title: A long-running tool that returns an empty value pauses the turn in adk-python, and is answered in adk-js
status: intended
basis: A comment in adk-python's `_caller.py` calls the test for an empty value deliberate, so that `{}` does not answer the call early.
harm: high
topics: [tools, human-input, long-running]
reason: adk-python takes empty text, 0, `False`, `[]` and `{}` for no result, and adk-js only `null` and `undefined`. On adk-js the model goes on while the job is open.
workaround: Return nothing to pause, and a map with a status otherwise.
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
