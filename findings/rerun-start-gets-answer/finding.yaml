title: When a resumed workflow runs its first node again, adk-js gives it the answer as its input
status: undecided
harm: medium
topics: [workflows, library]
reason: Both run a finished node again if it left no event. adk-python gives a node after `START` the message that began the run. adk-js gives it the newest message, which holds the function response, or to an agent in a cycle the input of its last run.
workaround: Let every node after `START` give an output or a route.
where:
  py: workflow/_node_runner_utils.py
  js: workflow/run_node_as_invocation.js
versions: [py@2.17.1, js@2.0.0]
