title: An after-agent callback that answers fails a workflow's agent node in adk-python
status: bug
basis: The docstring of adk-python's `BaseAgent.after_agent_callback` allows it to return content, and doing so raises a `ValueError`.
harm: high
topics: [workflows, callbacks]
reason: adk-python takes both the agent's answer and the callback's for the node's output, and a node may have only one.
workaround: Return nothing from the callback, and change the answer in a node that follows.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
