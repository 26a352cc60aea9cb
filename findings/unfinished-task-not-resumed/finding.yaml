title: The message after an unfinished task goes to that task's agent in adk-python, and starts the workflow anew in adk-js
status: bug
harm: high
topics: [workflows, human-input]
reason: adk-python keeps a task node waiting until it calls `finish_task`, so that it can ask the user. adk-js runs the nodes before it again.
workaround: Ask the user with a request for input, in a node of its own.
where:
  py: workflow/_llm_agent_wrapper.py
  js: workflow/run_llm_agent_as_node.js
versions: [py@2.17.1, js@2.0.0]
