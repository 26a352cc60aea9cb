title: An OpenAPI operation without an id gets another tool name in adk-js
status: undecided
harm: medium
topics: [openapi, tools]
reason: adk-python puts the method after the path, as in `seed_trays_get`. adk-js puts it first and keeps an underscore for each other character, as in `get__seed_trays`.
workaround: Give every operation an `operationId`.
where:
  py: tools/openapi_tool/openapi_spec_parser/openapi_spec_parser.py
  js: tools/openapi_tool/openapi_spec_parser/openapi_spec_parser.js
versions: [py@2.17.1, js@2.0.0]
