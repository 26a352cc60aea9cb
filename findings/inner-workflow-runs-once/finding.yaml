title: adk-js does not run the nodes of an inner workflow a second time in one turn
status: bug
basis: The doc comment of `eventsForCurrentRun` says that a finished run must not be replayed in place of acting on new input.
harm: high
topics: [workflows]
reason: Its node paths have no run numbers, so it finds the first run's outputs and takes the nodes for finished. A loop over a workflow, or a second call to it as a tool, gets the old result and has no effects.
workaround: Put the inner nodes into the outer workflow.
where:
  py: workflow/_workflow.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
