title: An answer to a pending call continues the invocation in adk-python, and starts a new one in adk-js
status: intended
basis: adk-js's doc comment on `eventsForCurrentRun` names this difference from adk-python, and builds resuming around it.
harm: medium
topics: [long-running, confirmations, sessions]
reason: After an approval or other answer, adk-js gives the resumed work a new invocation id. Tracing, per-invocation limits and anything that groups events by invocation see two runs where adk-python has one.
workaround: Join the two runs by the call's id, which the answer repeats, and keep limits that must span a pause in the state.
link: https://github.com/google/adk-js/pull/637
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
