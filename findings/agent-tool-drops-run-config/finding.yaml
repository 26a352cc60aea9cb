title: An agent tool runs under its caller's limit of model calls in adk-python, and under the default limit in adk-js
status: undecided
harm: medium
topics: [tools, errors]
reason: adk-python hands the caller's run configuration to the inner run, which counts its calls from zero. adk-js starts that run with none, so an inner agent may make 500 calls whatever the limit is.
workaround: Set the limit again in a before-agent callback of the inner agent.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
