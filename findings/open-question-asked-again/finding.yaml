title: When one of several questions is answered, adk-js runs the nodes that asked the others again
status: undecided
harm: high
topics: [workflows, human-input]
reason: adk-python leaves a node without its answer waiting. adk-js starts it anew, also without `rerunOnResume`, so whatever it does before it asks is done twice, and the client gets the question twice.
workaround: Send all answers in one message, or keep side effects out of nodes that ask.
where:
  py: workflow/utils/_replay_interceptor.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
