title: An answer that breaks the output schema fails the turn in adk-python, and goes to the output key in adk-js
status: intended
basis: Comments in adk-js's `core/src/agents/llm_agent.ts` say that the answer is kept on purpose when it cannot be parsed or validated.
harm: high
topics: [state, schemas]
reason: adk-js logs the error and saves what the model wrote, parsed if it is JSON. Later agents then read a value that does not have the promised form.
workaround: Check the value of the output key in an after-agent callback.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
