title: When the answer to a workflow's last node is its output, only adk-js sends an event with it
status: intended
harm: low
topics: [workflows, library]
reason: A node that is not run again takes the answer for its output, and no event records that. adk-js closes the run with an event for any output that has not been sent. adk-python sends nothing.
workaround: End the workflow with a node that gives the answer back.
where:
  py: workflow/_workflow.py
  js: workflow/run_node_as_invocation.js
versions: [py@2.17.1, js@2.0.0]
