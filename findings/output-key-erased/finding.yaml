title: adk-js empties the output key when a turn ends without text
status: bug
harm: high
topics: [state, workflows]
reason: A result that skips summarisation, a request for confirmation or a long-running call counts as the final response, and its lack of text is written to the key. An agent that refines a draft and then calls `exit_loop` loses the draft. adk-python leaves the key alone.
workaround: Drop `outputKey`, and write the key from an `afterModelCallback` when a complete reply has text.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
