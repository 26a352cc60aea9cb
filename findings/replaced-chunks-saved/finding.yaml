title: adk-js saves every streamed piece that an after-model callback replaces
status: bug
basis: The session holds the answer twice, and adk-python fixed the same fault after google/adk-python#7035.
harm: medium
topics: [streaming, callbacks]
reason: The replacement loses the partial flag, which adk-python carries over. The client gets no partial events, and the session and later requests hold the answer twice.
workaround: Copy the original into the replacement, as in `{ ...response, content }`, so that it keeps `partial`.
link: https://github.com/google/adk-python/issues/7035
where:
  py: flows/llm_flows/core/_finalizer.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
