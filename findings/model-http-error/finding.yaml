title: An HTTP error from the model is raised by adk-python, and saved as an event by adk-js
status: intended
reason: Neither retries. On adk-python the command exits 1 and saves nothing; on adk-js the next turn runs and the command exits 0, so a caller must look at events to notice the failure.
link: https://github.com/google/adk-js/issues/724
where:
  py: models/google_llm.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
