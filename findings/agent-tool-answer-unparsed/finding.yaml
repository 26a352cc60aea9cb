title: adk-js returns the structured answer of a sequence, loop or parallel agent tool as text
status: gap
harm: medium
topics: [tools, structured-output]
reason: For an agent tool around a group of agents, adk-python takes the output schema of the last one and returns the parsed answer. adk-js looks only at the tool's own agent, and returns the JSON as one text.
workaround: Parse the result in an after-tool callback of the calling agent.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
