title: The list of artifacts is a message in adk-python, and part of the system instruction in adk-js
status: intended
basis: adk-python has the placement as the option `DYNAMIC_INSTRUCTION_ROUTING`, which `features/_feature_registry.py` turns on.
harm: medium
topics: [artifacts, prompts]
reason: adk-python moves the instructions that this tool adds into a user message, except in live runs and for models that do not support it. On adk-js the system instruction changes whenever a new artifact is saved. The list itself is the same.
workaround: Set `ADK_DISABLE_DYNAMIC_INSTRUCTION_ROUTING=1` for adk-python, which then puts the list into the system instruction too.
where:
  py: flows/llm_flows/prompt/_dynamic_instructions.py
  js: tools/load_artifacts_tool.js
versions: [py@2.17.1, js@2.0.0]
