title: An argument is described in the tool's description by adk-python, and at its parameter by adk-js
status: intended
basis: The doc comment of adk-js's `ToolOptions` says that, unlike adk-python, it takes nothing from a function's own comment.
harm: low
topics: [schemas, tools]
reason: adk-python sends a function's whole docstring as the tool's description, with its list of arguments. zod's `describe()` puts the same words into each parameter's schema. The model reads the same words in another place.
workaround: "None is needed for the arguments. Other sections, such as `Returns:`, belong in the port's description. For equal requests, copy the whole docstring into the port's description, and leave out `describe()`."
where:
  py: tools/_function_tool_declarations.py
  js: utils/simple_zod_to_json.js
versions: [py@2.17.1, js@2.0.0]
