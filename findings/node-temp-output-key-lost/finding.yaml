title: In adk-js, later agents and nodes do not see a `temp:` output key
status: undecided
harm: medium
topics: [workflows, state]
reason: adk-python applies the key to the running invocation's state. adk-js puts it only on the agent's event, and a later tool, node or instruction reads nothing or an older value.
workaround: Hand the answer on as the node's output, or use a key without the prefix.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
