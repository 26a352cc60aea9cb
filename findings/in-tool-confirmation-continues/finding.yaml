title: After a tool asks for confirmation from inside its body, only adk-python calls the model again
status: undecided
harm: medium
topics: [confirmations, tools]
reason: adk-python leaves it to the tool to set `skip_summarization`, so the model comments on the interim result while the request is pending. adk-js stops the agent at the request.
workaround: Set `tool_context.actions.skip_summarization = True` in the Python tool when it asks, so that both end the turn.
where:
  py: agents/context.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
