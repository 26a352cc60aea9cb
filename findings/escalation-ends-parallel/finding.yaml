title: An escalation ends a parallel agent in adk-python, and not in adk-js
status: intended
basis: The docstring of adk-python's `_asks_this_agent_to_exit` says that a direct sub-agent's escalation stops the other branches.
harm: high
topics: [agents]
reason: When a direct sub-agent escalates, adk-python stops all branches at that event. adk-js lets every branch finish, the escalating one too.
workaround: Escalate after the parallel agent, from a step that reads what the branches wrote.
where:
  py: agents/parallel_agent.py
  js: agents/parallel_agent.js
versions: [py@2.17.1, js@2.0.0]
