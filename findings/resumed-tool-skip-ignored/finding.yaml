title: adk-js asks the model after an approved or signed-in tool that skips summarisation
status: bug
basis: adk-js's doc comment on `EventActions.skipSummarization` says that the model is not called for such a result.
harm: medium
topics: [confirmations, auth, tools]
reason: A request processor runs the resumed call, and the step goes on to the model whatever that result says. adk-python ends the turn there.
workaround: End the turn in a before-model callback, when the last message is that tool's result.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
