title: Some of adk-python's request processors raise for an agent without a model, and adk-js's skip it
status: undecided
harm: low
topics: [library]
reason: Each of adk-js's processors that needs an `LlmAgent` returns at once for another kind. Three of adk-python's use the agent as one, and raise. Only code that runs the processors itself meets this.
workaround: Run request processors only for an `LlmAgent`.
where:
  py: flows/llm_flows/basic.py
  js: agents/processors/basic_llm_request_processor.js
versions: [py@2.17.1, js@2.0.0]
