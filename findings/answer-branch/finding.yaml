title: An answer to a call on a branch is saved on that branch in adk-python, and on none in adk-js
status: undecided
harm: medium
topics: [long-running, workflows, sessions]
reason: Events without a branch pass every branch's filter, so on adk-js the siblings get the answer without its call. They leave it out of their requests, or fail if it is the latest event that they see.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
