title: adk-js leaves the descriptions of OpenAPI parameters out, and requires a body that is one argument
status: undecided
harm: medium
topics: [openapi, tools, schemas]
reason: adk-js declares a parameter's schema alone, so a description beside the schema never reaches the model. A body that is not split into fields is always required in adk-js and never in adk-python, whatever the spec says.
workaround: Write descriptions inside each parameter's `schema`, and make each body an object with declared properties.
where:
  py: tools/openapi_tool/openapi_spec_parser/operation_parser.py
  js: tools/openapi_tool/openapi_spec_parser/operation_parser.js
versions: [py@2.17.1, js@2.0.0]
