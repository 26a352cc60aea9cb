title: When a workflow ends on a question, only adk-js saves the answer as its output
status: intended
basis: A comment in adk-js's `core/src/workflow/run_node_as_invocation.ts` promises that the root's output is the last output of the stream.
harm: low
topics: [workflows, human-input]
reason: The node that asked is not run again, so no event of its own holds its output. adk-js adds one for the workflow, and adk-python saves only the user's answer.
where:
  py: workflow/_workflow.py
  js: workflow/run_node_as_invocation.js
versions: [py@2.17.1, js@2.0.0]
