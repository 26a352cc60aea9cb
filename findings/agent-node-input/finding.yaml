title: adk-js saves a single-turn agent node's input as a message from the user
status: intended
basis: The doc comment of adk-js's `runLlmAgentAsNode` specifies the user turn, and a comment in adk-python's `prepare_llm_agent_input` says that it is not to be saved.
harm: medium
topics: [workflows, sessions]
reason: The user's message is stored twice when an agent is the first node, and later nodes' inputs appear as things that the user said. adk-python hands the input to the model without saving it.
workaround: Have the client take only the first user event of an invocation as what the user said.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
