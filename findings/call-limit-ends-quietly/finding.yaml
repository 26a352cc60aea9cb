title: A turn that reaches its limit of model calls fails in adk-python, and completes with an error event in adk-js
status: undecided
harm: medium
topics: [errors, models]
reason: adk-js handles the limit like an error of the model, and codes it `UNKNOWN_ERROR`. A client that goes by the HTTP status takes the turn for a success.
workaround: Have the client look for `errorCode` in the last event.
where:
  py: agents/invocation_context.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
