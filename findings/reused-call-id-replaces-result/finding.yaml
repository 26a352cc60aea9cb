title: When two calls have one id, adk-js shows the model the later result for both
status: bug
basis: The earlier result is lost to the model, which is shown a wrong one in the case `tools/call-id-used-twice`.
harm: high
topics: [tools, prompts]
reason: adk-js looks up results by id over the whole history and keeps the last. adk-python gives each result to the nearest call before it. Models that number their calls from the start of each reply reuse ids.
workaround: Clear the ids in an after-model callback, so that adk-js makes its own.
where:
  py: flows/llm_flows/tools/_rearranger.py
  js: agents/processors/content_processor_utils.js
versions: [py@2.17.1, js@2.0.0]
