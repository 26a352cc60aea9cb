title: adk-js does not run an approved tool inside a workflow's agent node, except in task mode
status: bug
basis: An approved tool does not run, as the case `confirmations/in-workflow` shows.
harm: high
topics: [confirmations, workflows]
reason: On resuming, adk-js appends the node's input as a new user message, which hides the approval. The model is asked afresh without the call in its history, and the workflow goes on as if the tool had run.
workaround: "Give the agent `mode: 'task'`. It must then end by calling `finish_task`, and the node's input is no longer sent to it as a message."
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
