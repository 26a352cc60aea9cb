title: Both runtimes lose the state that a long-running tool writes when it returns nothing
status: bug
reason: Without a result there is no event to carry the write, and it vanishes without a warning.
link: https://github.com/google/adk-js/issues/571
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
