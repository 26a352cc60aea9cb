title: adk-js writes the model's thoughts into the output key
status: bug
basis: The doc comment of adk-js's `outputKey` says that the key holds the agent's reply, and the model's thoughts leak into it.
harm: high
topics: [state, models]
reason: adk-js joins all text parts of the answer, where adk-python leaves thoughts out. With thoughts included in replies, they reach the state and every instruction that reads the key.
workaround: Drop `outputKey`, and write the key from an `afterModelCallback` that skips parts marked `thought`. Or leave `includeThoughts` off.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
