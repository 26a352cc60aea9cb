title: An output key also holds what the agent said before its calls in adk-python, and only its answer in adk-js
status: intended
basis: The docstring of adk-python's `__maybe_accumulate_streaming_output` says that text beside calls is meant to reach the key.
harm: medium
topics: [state]
reason: Without an output schema, adk-python adds up the agent's text over the turn and writes the key after each piece. A later agent that reads the key gets remarks such as "Let me check" on adk-python alone.
workaround: Drop `output_key`, and write the key from an `after_model_callback` when a complete reply has no calls.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
