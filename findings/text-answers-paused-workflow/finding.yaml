title: adk-js takes plain text for the answer that a paused workflow waits for
status: intended
basis: The doc comment of adk-js's `RequestInput` names plain text as one of two ways to answer a pause.
harm: high
topics: [workflows, confirmations, human-input, security]
reason: When exactly one call is pending, any text resolves it. A node that is not rerun on resuming, such as a `SequentialAgent`, then ends with that text as its output, and the later nodes run although the guarded tool has not. adk-python starts a new run with the text, or hands it to the model when the workflow is a tool.
workaround: Set `rerunOnResume` on the paused node, so that it runs again and reads the text as a message.
where:
  py: runners.py
  js: workflow/run_node_as_invocation.js
versions: [py@2.17.1, js@2.0.0]
