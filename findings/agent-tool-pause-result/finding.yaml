title: adk-js returns empty text from an agent tool whose agent has paused
status: undecided
harm: medium
topics: [tools, long-running]
reason: Neither runtime can resume the agent inside an agent tool. adk-python tells the calling model so in an error text. adk-js returns the text of the last event, which is the pending call and has none, so the model cannot tell that the work was left undone.
workaround: Make an agent that can pause a sub-agent and transfer to it, or give the pausing tool to the calling agent.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
