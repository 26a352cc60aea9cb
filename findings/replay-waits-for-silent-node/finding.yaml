title: adk-python fails to resume a workflow a second time, after the first resumption ran an earlier node again
status: bug
basis: A valid workflow fails with `WorkflowInvariantError` in the case `workflows/silent-node-before-two-questions`.
harm: high
topics: [workflows, human-input]
reason: A node that gave no output can run again on resuming, and its output is then saved after later nodes' events. The next replay follows the saved order, and waits 15 seconds in vain. If that node pauses instead, the answer that resumed the workflow is not acted on.
workaround: Let every node give an output.
where:
  py: workflow/utils/_replay_sequence_barrier.py
  js: workflow/workflow.js
versions: [py@2.17.1, js@2.0.0]
