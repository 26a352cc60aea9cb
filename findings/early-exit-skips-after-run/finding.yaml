title: adk-js does not call a plugin's after-run hook when a before-run hook has ended the turn
status: undecided
harm: medium
topics: [plugins]
reason: It calls the hook only on the path that runs the agent. adk-python calls it after an early answer too, so a plugin's clean-up or accounting runs on one side only.
workaround: Do the clean-up in the before-run hook as well, where it answers.
where:
  py: utils/_runner_utils.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
