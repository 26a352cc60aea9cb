title: adk-js gives a workflow the user's message as it was before a plugin replaced it
status: bug
basis: adk-js's doc comment on `BasePlugin.onUserMessageCallback` says that the returned value replaces the user's message.
harm: high
topics: [plugins, workflows]
reason: It builds the invocation's context before it calls the hook, and a workflow reads its input from there. A plugin that redacts the message protects only the saved session.
workaround: Change the message in place, or redact it in the workflow's first node.
where:
  py: workflow/_node_runner_utils.py
  js: runner/runner.js
versions: [py@2.17.1, js@2.0.0]
