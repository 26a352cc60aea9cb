title: adk-js does not show a plugin's event hook the answer with which a before-run hook ends the turn
status: undecided
harm: low
topics: [plugins]
reason: It saves that event by itself, outside the loop that calls the hook.
workaround: Do the event hook's work in the before-run hook too.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
