title: When the user types past a paused agent node, adk-js gives that node its earlier input again
status: bug
harm: high
topics: [workflows, confirmations]
reason: adk-js takes up the paused run with the input that it saved at the pause, so the new message never reaches the model. adk-python begins a new run with it.
workaround: Have the client answer the pending call before it sends more text.
where:
  py: runners.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
