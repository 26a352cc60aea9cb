title: In a resumable app, adk-js does not go on with a sequence or loop once its paused agent is answered
status: gap
harm: high
topics: [long-running, agents, confirmations]
reason: adk-js sends the answer to the agent that asked, and ends the turn with it. adk-python takes up the series from its checkpoint, and any concurrent branch that has not ended.
workaround: Use a workflow in place of the sequence.
where:
  py: agents/sequential_agent.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
