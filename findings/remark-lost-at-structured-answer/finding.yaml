title: adk-js drops what the model says beside its call to `set_model_response`
status: undecided
harm: medium
topics: [schemas]
reason: It replaces the whole reply with the answer's JSON. adk-python saves the reply as it came, and then the answer.
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
