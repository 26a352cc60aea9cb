title: adk-js leaves limits, defaults and references out of an MCP tool's schema
status: undecided
harm: medium
topics: [mcp, schemas]
reason: adk-python passes the server's JSON Schema on. adk-js keeps types, descriptions, properties, items, alternatives and required keys, writes enum values as text, and adds a type where it is implied. A `$ref` becomes an object without properties, and an `anyOf` of one type and null loses its description, so the model must guess at both.
workaround: Have the server inline its references, and state limits in the descriptions.
where:
  py: tools/mcp_tool/mcp_tool.py
  js: utils/gemini_schema_util.js
versions: [py@2.17.1, js@2.0.0]
