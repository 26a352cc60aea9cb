title: A plugin that answers for a failed model fails the turn in adk-js
status: bug
basis: The doc comment of adk-js's `onModelErrorCallback` says that a returned `LlmResponse` is used in place of the error.
harm: high
topics: [plugins, errors]
reason: adk-js passes the hook's response on as if it were an event. It is saved without an author, an id or actions, and the run then throws on the missing actions. In adk-python the response becomes the agent's reply.
workaround: Return a whole event from the hook, made with `createEvent` and given its `author` and `invocationId`.
where:
  py: flows/llm_flows/core/_finalizer.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
