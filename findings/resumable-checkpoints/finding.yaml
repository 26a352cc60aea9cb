title: Only adk-python saves checkpoints of a resumable app's agents
status: gap
harm: medium
topics: [sessions, human-input]
reason: adk-python saves an event with `agentState` as a sequence, loop or workflow moves on, and one with `endOfAgent` when an agent is done, and resumes from them. adk-js reads the setting only to route an answer to the agent that asked.
where:
  py: agents/base_agent.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
