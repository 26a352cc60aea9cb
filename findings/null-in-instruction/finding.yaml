title: A null in the state leaves its placeholder empty in adk-python, and enters the instruction as `null` in adk-js
status: undecided
harm: medium
topics: [state, prompts]
reason: Writing null is the usual way to clear a key. On adk-js the model then reads the word, even for an optional placeholder.
workaround: Clear the key with empty text.
where:
  py: flows/llm_flows/prompt/_instructions_utils.py
  js: agents/instructions.js
versions: [py@2.17.1, js@2.0.0]
