title: In adk-js, the nodes after an answered question leave its branch
status: bug
basis: adk-js documents `RehydratedNode.branch` as the branch that the node ran on, but leaves it unset for such a node.
harm: medium
topics: [workflows, human-input]
reason: adk-js recovers a node's branch from the event with its output, and a node whose output is the user's answer has none. What follows runs on the workflow's own branch, where every sibling can see it.
workaround: Set `rerunOnResume` on the node that asks, and return the answer from `resumeInputs`.
where:
  py: workflow/_dynamic_node_scheduler.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
