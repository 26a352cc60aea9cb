title: adk-js does not run the code that the model writes for a local executor
status: bug
basis: The doc comment of adk-js's `BaseCodeExecutor` says that it lets an agent run the code blocks in a model's replies.
harm: high
topics: [tools, code]
reason: The processor that finds and runs a code block is not among an agent's response processors, and the package's index does not export it. The block becomes the final answer. adk-python runs it and shows the model what it printed.
workaround: Give the agent a function tool that passes its argument to the executor's `executeCode`.
where:
  py: flows/llm_flows/extensions/_code_execution.py
  js: agents/llm_agent.js
versions: [py@2.17.1, js@2.0.0]
