title: A `set_model_response` call is saved with its result in adk-python, and only as text in adk-js
status: undecided
harm: medium
topics: [schemas, tools, callbacks]
reason: adk-js rewrites the call into the answer before it is saved, so tool callbacks and trajectory checks never see it. The answer is the same JSON, spaced differently.
workaround: Check the answer in an after-model callback, which sees the call on both, and compare it as parsed JSON.
where:
  py: flows/llm_flows/prompt/_schema.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
