title: In adk-js, an agent node after parallel work can be shown an earlier node's text instead of its input
status: bug
basis: The doc comment of `runLlmAgentAsNode` makes the input the agent's user turn, yet the model never sees it in `workflows/join-into-agent`.
harm: high
topics: [workflows, prompts]
reason: The input is saved as a user message before the last events of earlier nodes are, and the agent reads only the latest message. After a join it then sees one branch alone, and the workers that are mapped over a list all get the whole list.
workaround: In a `beforeModelCallback`, replace the first of `request.contents` with a user message made from `context.invocationContext.workflowInstructionScope.input`, which holds the node's real input.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
