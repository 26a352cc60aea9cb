title: adk-js does not call the after-agent callback of a task agent that finishes
status: undecided
harm: medium
topics: [workflows, callbacks]
reason: adk-js stops reading the agent's events at the result of `finish_task`, so the agent never comes to its end. adk-python lets it run out, and calls the callback.
workaround: Do that work in a function node after the task.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
