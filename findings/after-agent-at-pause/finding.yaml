title: An after-agent callback runs at a request to confirm only in adk-python, and at a request for a credential only in adk-js
status: undecided
harm: medium
topics: [callbacks, confirmations, auth]
reason: Each runtime ends the agent's invocation at one of the two pauses, which skips the callback, and treats the other as a final response.
workaround: Have the callback do nothing while a request is pending.
where:
  py: flows/llm_flows/core/_function_call_postprocessor.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
