title: When it resumes a workflow, adk-python runs the agent again that a finished agent node had transferred to
status: undecided
harm: high
topics: [workflows, transfers]
reason: It takes the node for finished, but replays the transfer that it finds among the node's events. The target asks the model again and may call its tools a second time. adk-js goes on after the paused node.
workaround: Call the other agent as a tool, or give it a node of its own, instead of transferring inside a workflow that pauses.
where:
  py: workflow/utils/_replay_interceptor.py
  js: workflow/utils/rehydration_utils.js
versions: [py@2.17.1, js@2.0.0]
