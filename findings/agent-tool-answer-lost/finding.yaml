title: adk-js returns empty text from an agent tool whose agent writes state after its answer
status: bug
basis: The doc comment of adk-js's `AgentTool` says that the agent's output is the tool's result, and here it is lost.
harm: high
topics: [tools, callbacks]
reason: adk-js takes the result from the inner agent's last event, which is the one without content that an after-agent callback's write makes. adk-python takes the last event that has content.
workaround: Write the state in an after-model callback.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
