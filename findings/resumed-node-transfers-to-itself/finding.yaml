title: adk-python fails to resume a workflow whose finished agent node had handed over more than once
status: bug
basis: No agent has asked for that transfer, and the answer to the workflow's question fails the turn.
harm: high
topics: [workflows, transfers, human-input]
reason: On resuming, adk-python replays the last transfer that it finds under the node as if the node's own agent had made it. It refuses one back to that agent as a transfer to itself, and one further down as unrelated. adk-js goes on with the workflow.
workaround: Keep sub-agents of an agent node from transferring to their parent.
where:
  py: workflow/utils/_rehydration_utils.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
