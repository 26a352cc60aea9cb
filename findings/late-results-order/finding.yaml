title: Results that arrive over several turns reach the model in call order in adk-python, and in arrival order in adk-js
status: bug
harm: medium
topics: [long-running, confirmations, tools]
reason: The calls carry no ids in the request, so position is all that pairs two calls of one tool with their results. On adk-js the model can read each result against the other call.
workaround: Have each result repeat the arguments that identify its call.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
