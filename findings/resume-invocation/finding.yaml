title: An answer to a pending call continues the invocation in adk-python, and starts a new one in adk-js
status: bug
harm: medium
topics: [long-running, confirmations, sessions]
reason: After an approval or other answer, adk-js gives the resumed work a new invocation id. Tracing, per-invocation limits and anything that groups events by invocation see two runs where adk-python has one.
workaround: Join the two runs by the call's id, which the answer repeats, and keep limits that must span a pause in the state.
link: https://github.com/google/adk-js/issues/637
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
