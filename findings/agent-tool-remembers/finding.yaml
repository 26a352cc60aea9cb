title: An agent that is used as a tool remembers its earlier calls in adk-js
status: intended
basis: google/adk-js#302 chose to reuse the inner session, and a comment in adk-python's `agent_tool.py` says that each call starts with an empty one.
harm: medium
topics: [tools, sessions]
reason: adk-python gives each call a new session. adk-js keeps one session for the inner agent under the id of the outer one, so the agent is shown every earlier request and answer, and its prompt grows with each call.
workaround: "Set `includeContents: 'none'` on the inner agent."
link: https://github.com/google/adk-js/pull/302
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
