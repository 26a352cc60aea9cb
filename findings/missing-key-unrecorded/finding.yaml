title: Only adk-python saves an error event when a placeholder's key is not in the state
status: undecided
harm: low
topics: [state, errors]
reason: The turn fails on both. adk-js's session ends with the user's message, and does not say why.
workaround: Read the cause from the failed request, not from the session.
where:
  py: workflow/_node_runner.py
  js: agents/instructions.js
versions: [py@2.17.1, js@2.0.0]
