title: Some arguments of an OpenAPI tool have other names in adk-js
status: undecided
harm: high
topics: [openapi, tools, schemas]
reason: adk-js puts an underscore before each capital and keeps hyphens, so `X-Shop-Id` becomes `x-_shop-_id`, against adk-python's `x_shop_id`. A body that is a list is `body`, against `array`. An argument under the other runtime's name, as a prompt or a callback may give it, is dropped from the request.
workaround: Set `preserve_property_names` in adk-python and `preservePropertyNames` in adk-js, and wrap a list in an object. In adk-js the option also keeps tool names as written, so write each `operationId` in snake case.
where:
  py: tools/openapi_tool/openapi_spec_parser/operation_parser.py
  js: tools/openapi_tool/openapi_spec_parser/operation_parser.js
versions: [py@2.17.1, js@2.0.0]
