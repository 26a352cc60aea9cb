title: In a resumable app, an agent under a parallel agent leaves its branch when adk-js resumes it
status: bug
basis: adk-js's doc comment on `ParallelAgent` says that its sub-agents run in isolation.
harm: medium
topics: [long-running, agents, confirmations]
reason: adk-js runs the agent that asked as if it were the root, with no branch. It is then shown what the other branches did, and they are shown its events.
workaround: Use a workflow in place of the parallel agent.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
