title: Only adk-js fills in the variables of an OpenAPI server's address
status: bug
basis: In the case `openapi/server-variable`, adk-python sends the request of a valid spec to an address with the placeholder in it.
harm: high
topics: [openapi, tools]
reason: adk-python takes the address as it is written, so the request goes to a path with the braces in it. adk-js puts in each variable's default.
workaround: Write the full address into the spec.
where:
  py: tools/openapi_tool/openapi_spec_parser/openapi_spec_parser.py
  js: tools/openapi_tool/openapi_spec_parser/openapi_spec_parser.js
versions: [py@2.17.1, js@2.0.0]
