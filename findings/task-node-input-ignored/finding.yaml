title: In adk-js, a task agent in a workflow is shown the whole conversation instead of its input
status: intended
basis: google/adk-js#703 stopped adding the input, so that a task agent reads the conversation instead.
harm: high
topics: [workflows, prompts]
reason: adk-python runs each task in a scope of its own, which begins with the node's input. adk-js does not add the input to a task agent's conversation, and shows it the user's message and what earlier nodes did, so it sees their tool calls and may have to guess its task.
workaround: Write the input to the state, and name it in the task agent's instruction.
link: https://github.com/google/adk-js/pull/703
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
