title: Of approvals for several agents in one message, adk-python acts on one agent's only
status: bug
basis: adk-python skips a tool that the user has approved, as the case `confirmations/approvals-on-two-branches` shows.
harm: high
topics: [confirmations]
reason: It resumes the agent of one answer, and saves the whole message on that agent's branch. The other approved tools never run.
workaround: Send each agent's decisions in a message of their own.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
