title: After a workflow has ended on a question, adk-js answers every later message with the old answer
status: bug
harm: high
topics: [workflows, human-input]
reason: It still finds the answered question in the session, takes all nodes for finished and runs none. adk-python starts the workflow afresh.
workaround: End the workflow with a node that gives the answer back.
where:
  py: workflow/_workflow.py
  js: workflow/run_node_as_invocation.js
versions: [py@2.17.1, js@2.0.0]
