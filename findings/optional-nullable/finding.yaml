title: An optional parameter may be null in adk-python's schemas, and only left out in adk-js's
status: undecided
harm: medium
topics: [schemas, tools]
reason: Python spells "optional" as `X | None = None`, and zod's `.optional()` does not admit null. A model that passes null is accepted by one and fails validation on the other; `.nullish()` makes them equal.
workaround: Port `X | None = None` as `.nullish()`, not `.optional()`.
where:
  py: tools/_function_tool_declarations.py
  js: utils/simple_zod_to_json.js
versions: [py@2.17.1, js@2.0.0]
