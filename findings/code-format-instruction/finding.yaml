title: Only adk-python tells the model how to write code for an executor that takes data files
status: intended
basis: A comment in adk-python's `_run_pre_processor` says that the paragraph keeps Gemini from calling a tool that is not declared.
harm: medium
topics: [prompts, tools, code]
reason: It adds a paragraph that asks for fenced blocks, since Gemini may otherwise call a tool for code that the request does not declare.
workaround: Say so in the adk-js agent's own instruction.
where:
  py: flows/llm_flows/extensions/_code_execution.py
  js: agents/processors/code_execution_request_processor.js
versions: [py@2.17.1, js@2.0.0]
