title: Some arguments of an OpenAPI tool have other names in adk-js
status: bug
harm: high
topics: [openapi, tools, schemas]
reason: adk-js puts an underscore before each capital and keeps hyphens, so `X-Shop-Id` becomes `x-_shop-_id`, against adk-python's `x_shop_id`. A body that is a list is `body`, against `array`. An argument under the other runtime's name, as a prompt or a callback may give it, is dropped from the request.
workaround: Set `preservePropertyNames` on both sides, and wrap a list in an object.
where:
  py: tools/openapi_tool/openapi_spec_parser/operation_parser.py
  js: tools/openapi_tool/openapi_spec_parser/operation_parser.js
versions: [py@2.17.1, js@2.0.0]
