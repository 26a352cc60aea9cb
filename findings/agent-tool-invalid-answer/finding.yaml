title: An agent tool's answer that breaks its output schema fails the turn in adk-python, and goes to the model in adk-js
status: undecided
harm: medium
topics: [tools, structured-output, errors]
reason: adk-python validates the last text of the inner run, and the error ends the caller's turn. adk-js only parses it, and gives the calling model either the parser's complaint or the text.
workaround: Check the answer in the inner agent's after-model callback.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
