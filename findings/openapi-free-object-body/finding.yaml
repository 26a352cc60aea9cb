title: adk-python cannot send an OpenAPI body that is an object without declared fields
status: bug
basis: In the case `openapi/loosely-written-spec`, adk-python drops the body that the model gave for a valid operation.
harm: high
topics: [openapi, tools, schemas]
reason: adk-js declares such a body as the argument `body`, and sends it. adk-python declares no argument for it, and always sends an empty object.
workaround: Declare the object's properties in the spec.
where:
  py: tools/openapi_tool/openapi_spec_parser/operation_parser.py
  js: tools/openapi_tool/openapi_spec_parser/operation_parser.js
versions: [py@2.17.1, js@2.0.0]
