title: State that is not text enters an instruction as a Python literal in adk-python, and as JSON in adk-js
status: undecided
harm: medium
topics: [state, prompts]
reason: '`{key}` gives `{''a'': True}` on one and `{"a":true}` on the other. A model that is asked to pass the value on as JSON is shown invalid JSON by adk-python.'
workaround: Store the value as JSON text, or build the instruction in a function.
where:
  py: flows/llm_flows/prompt/_instructions_utils.py
  js: agents/instructions.js
versions: [py@2.17.1, js@2.0.0]
