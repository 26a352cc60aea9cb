title: After an abort adk-js still runs the tools of a saved call, and adk-python still asks the model
status: undecided
harm: high
topics: [tools, callbacks, library]
reason: adk-js looks at the signal after most hooks, but not between saving a call and running it, nor before the first callback of a sequence's next agent, nor before it starts a node that code launches. adk-python runs no tool after an abort, but finishes the list of callbacks and the request to the model that it is at.
workaround: Look at `abortSignal` in tools that have effects.
where:
  py: flows/llm_flows/base_llm_flow.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
