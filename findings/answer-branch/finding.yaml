title: An answer to a call on a branch is saved on that branch in adk-python, and on none in adk-js
status: bug
harm: medium
topics: [long-running, workflows, sessions]
reason: Events without a branch are visible to all, so on adk-js an answer meant for one branch is in the history of its siblings.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
