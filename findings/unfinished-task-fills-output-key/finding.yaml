title: adk-js writes a task agent's ordinary text to its output key
status: undecided
harm: medium
topics: [workflows, state]
reason: adk-python keeps the key for the result of `finish_task`, and leaves it alone while the task goes on. adk-js also writes every answer in words to it.
workaround: Read the task's result from the node's output.
where:
  py: agents/llm_agent.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
