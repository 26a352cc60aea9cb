title: adk-python ignores the answer for an agent that had handed over and got control back
status: bug
basis: The user's approval is dropped without an error, as the case `confirmations/asked-after-a-return` shows.
harm: high
topics: [confirmations, transfers]
reason: "When an agent transfers, is transferred to again and then pauses, all in one invocation, adk-python does nothing with the user's answer: the approved tool never runs. adk-js resumes the agent."
workaround: Keep tools that pause away from agents that pass control back and forth.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
