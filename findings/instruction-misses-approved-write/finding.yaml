title: adk-js fills in the instruction before an approved tool runs, so the next request misses what that tool wrote
status: undecided
harm: medium
topics: [confirmations, prompts, state]
reason: adk-js builds the instruction, and then runs the tool that the user has approved. adk-python does it the other way round. The model is therefore shown the tool's result under an instruction with the state from before it, for one request.
workaround: Return what the model must know in the tool's result.
where:
  py: flows/llm_flows/single_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
