title: adk-js empties the output key when a turn ends without text
status: bug
basis: In the case `workflows/exit-loop-keeps-output`, adk-js overwrites the agent's saved reply with empty text.
harm: high
topics: [state, workflows]
reason: A result that skips summarisation, a request for confirmation or a long-running call counts as the final response. Unless the agent has an output schema, its lack of text is written to the key, so an agent that refines a draft and then calls `exit_loop` loses the draft. adk-python leaves the key alone.
workaround: Drop `outputKey`, and write the key from an `afterModelCallback` when a complete reply has text.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
