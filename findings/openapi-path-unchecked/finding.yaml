title: An OpenAPI tool of adk-js sends a request that lacks a path parameter
status: undecided
harm: high
topics: [openapi, tools]
reason: When the model leaves out a path parameter, adk-python sends nothing and tells it so. adk-js sends the request with the placeholder in its path, a `DELETE` too.
workaround: Check the required arguments in a before-tool callback.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
