title: adk-js fills in a placeholder that follows a dollar sign or a backslash
status: undecided
harm: high
topics: [state, prompts]
reason: adk-python leaves `${price}` and `\{price}` as they are. adk-js puts the state's value there, and fails the turn when the state has no such key.
workaround: Give the instruction as a function, whose text is not filled in.
where:
  py: flows/llm_flows/prompt/_instructions_utils.py
  js: agents/instructions.js
versions: [py@2.17.1, js@2.0.0]
