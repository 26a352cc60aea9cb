title: In a resumable app, adk-python gives a message to the agent whose turn ended on a tool's result
status: undecided
harm: medium
topics: [transfers, confirmations]
reason: adk-python picks the agent before it saves the message, and takes a result at the end of the session for an answer to route. So a sub-agent that cannot hand back keeps the turn after a pause, or after a tool that skips summarisation. adk-js gives the turn to the root.
where:
  py: agents/_agent_router.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
