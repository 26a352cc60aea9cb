title: adk-python never runs the target of a transfer that follows a long-running tool's interim result
status: bug
basis: The scheduler's doc comment says that it drives transfers, and a saved one is dropped, which leaves the user without an answer.
harm: high
topics: [transfers, long-running]
reason: The long-running call marks the agent as waiting even though the tool has returned a result, and the scheduler returns on that mark before it looks for a transfer. The transfer is saved, and the turn ends without an answer. adk-js runs the target. adk-python gives it the next message, which adk-js does not when it takes over such a session.
workaround: On adk-python, use an ordinary function tool when no later answer will be sent, or transfer in the next turn.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
