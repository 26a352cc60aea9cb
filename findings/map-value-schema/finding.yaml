title: adk-js does not tell the model what a map's values must be
status: undecided
harm: medium
topics: [schemas, tools]
reason: Its conversion from zod removes `additionalProperties`. The model sees a bare object, and the tool then refuses values of the wrong type.
workaround: Say what the values must be in the parameter's description, or take a list of objects with a key and a value.
where:
  py: tools/_function_tool_declarations.py
  js: utils/simple_zod_to_json.js
versions: [py@2.17.1, js@2.0.0]
