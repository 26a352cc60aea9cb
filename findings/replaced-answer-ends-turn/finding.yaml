title: When a plugin replaces the user's answer with text, adk-python does not ask the model
status: undecided
harm: medium
topics: [plugins, confirmations, long-running]
reason: In an app that is resumable or has sub-agents, adk-python has chosen the paused invocation by the answer before the hook runs, and then finds nothing to resume it with, so the turn ends or fails. adk-js starts a turn with the new text.
workaround: Leave messages that hold a function response as they are.
where:
  py: runners.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
