title: An agent that is used as a tool does not see its caller's `temp:` keys in adk-js
status: undecided
harm: medium
topics: [tools, state, auth]
reason: Both create the inner session from the caller's state, which drops `temp:` keys. Only adk-python then hands them in with the message. A credential that the user has just given is kept in such a key, so on adk-js an inner tool asks for it again, and the call comes back empty.
workaround: Pass the value in the call's arguments, or use a key without the prefix.
where:
  py: tools/agent_tool.py
  js: tools/agent_tool.js
versions: [py@2.17.1, js@2.0.0]
