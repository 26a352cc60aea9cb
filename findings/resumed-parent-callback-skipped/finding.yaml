title: In a resumable app, only adk-python runs the before-agent callback of a resumed agent's parents again
status: undecided
harm: medium
topics: [resuming, callbacks]
reason: adk-python goes down from the root to the agent that asked, through each parent's callback. adk-js starts at that agent.
workaround: Make a before-agent callback safe to run twice, and do not rely on it after an answer.
where:
  py: agents/base_agent.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
