title: adk-python gives an answer to the agent that the asker has since transferred to
status: undecided
harm: high
topics: [long-running, confirmations, transfers]
reason: An answer continues the paused invocation, and adk-python takes that up at its last transfer. The agent that made the call is not asked, and a tool that the user has approved does not run. adk-js starts again at the root if the target cannot hand back, and so reaches an agent there that made the call.
workaround: Answer all of an agent's pending calls in one message, before it can transfer.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
