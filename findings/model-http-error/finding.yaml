title: An HTTP error from the model is raised by adk-python, and only saved as an event, under another code, by adk-js
status: bug
basis: The doc comment of adk-js's `onModelErrorCallback` says that the error is raised when no hook answers.
harm: high
topics: [models, errors]
reason: Neither retries by default. On adk-python the command exits 1 and saves nothing; on adk-js the next turn runs and the command exits 0, so a caller must look at events to notice the failure. Both servers save an error event, coded by status name in adk-python (`INVALID_ARGUMENT`) and by number in adk-js (`400`).
workaround: On adk-js, check each event for an `errorCode`, and accept both the number and the name. For retries, set `retry_options` on Python's `Gemini`, and `httpOptions.retryOptions` in adk-js's `generateContentConfig`.
where:
  py: flows/llm_flows/core/_finalizer.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
