title: When the user types past a paused agent node, adk-js gives that node its earlier input again
status: bug
basis: The user's new message is lost to the node without an error, as the case `workflows/text-past-paused-agent` shows.
harm: high
topics: [workflows, confirmations]
reason: adk-js takes up the paused run with the input that it saved at the pause. Unless the agent sets `includeContents` to `default`, the new message does not reach its model. adk-python begins a new run with it.
workaround: Have the client answer the pending call before it sends more text.
where:
  py: workflow/_node_runner_utils.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
