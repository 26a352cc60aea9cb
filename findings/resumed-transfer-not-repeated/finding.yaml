title: After an answer, adk-python does not run an agent again that has already had its turn in that invocation
status: undecided
harm: high
topics: [transfers, long-running, confirmations]
reason: An answer continues the paused invocation, in which adk-python replays what an agent has finished. A new transfer to that agent is saved, but the agent is not asked. adk-js runs it.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
