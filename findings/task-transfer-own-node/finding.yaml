title: An agent that a task node transfers to gets a node path of its own only in adk-python
status: undecided
harm: low
topics: [workflows, transfers]
reason: adk-python runs the target of a task agent's transfer as a node below the task's. adk-js saves its events under the task node's path.
workaround: Go by an event's author, and not by the end of its node path.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
