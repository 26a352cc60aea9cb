title: Results of calls that are approved in separate turns reach the model in call order in adk-python, and in arrival order in adk-js
status: undecided
harm: medium
topics: [long-running, confirmations, tools]
reason: adk-python saves an interim result for each call that awaits confirmation, and the request after an approval has the real result in its place. adk-js saves none, so the results stand as they arrived. Unless the model gave its calls ids, only position pairs two calls of one tool with their results, so it can read each result against the other call.
workaround: Have each result repeat the arguments that identify its call.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
