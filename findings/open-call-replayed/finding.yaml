title: When an answer resolves nothing, adk-python runs the open call again, and adk-js asks the model
status: intended
basis: The docstring of adk-python's `decide_resume` says that a call that never ran is replayed.
harm: medium
topics: [confirmations, sessions, library]
reason: It shows in a history that the application wrote. An answer continues the invocation in adk-python, which then replays the agent's last call that has no result. adk-js starts a new invocation and replays nothing.
where:
  py: flows/llm_flows/core/_resume.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
