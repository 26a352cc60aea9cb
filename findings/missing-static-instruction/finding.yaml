title: adk-js has no `staticInstruction`
status: gap
harm: medium
topics: [prompts]
reason: An instruction cannot be split into a fixed part, which may hold images and files and can be cached, and a part that changes. adk-js ignores the option.
workaround: Put the fixed text at the start of `instruction`. Add images and files to `request.contents` in a `beforeModelCallback`.
where:
  py: flows/llm_flows/prompt/_instructions.py
  js: agents/llm_agent.js
feature: staticInstruction
versions: [py@2.17.1, js@2.0.0]
