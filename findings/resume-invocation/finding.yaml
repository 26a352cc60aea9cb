title: An answer to a pending call continues the invocation in adk-python, and starts a new one in adk-js
status: bug
reason: After an approval or other answer, adk-js gives the resumed work a new invocation id. Tracing, per-invocation limits and anything that groups events by invocation see two runs where adk-python has one.
link: https://github.com/google/adk-js/issues/637
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
