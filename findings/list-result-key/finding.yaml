title: A tool's list result is wrapped in `result` by adk-python, and in `results` by adk-js
status: intended
basis: google/adk-js#347 chose the key `results` for lists and added tests for it.
harm: medium
topics: [tools]
reason: Prompts, callbacks and clients that read the key find nothing after a port.
workaround: Return an object that holds the list under a key of your own.
link: https://github.com/google/adk-js/issues/347
where:
  py: flows/llm_flows/tools/_caller.py
  js: agents/functions.js
versions: [py@2.17.1, js@2.0.0]
