title: An OpenAPI tool of adk-js does not send cookie parameters
status: bug
basis: adk-js's `OperationParser` asks the model for the parameter, and `prepareRequestParams` then loses its value.
harm: high
topics: [openapi, tools]
reason: adk-js declares a cookie parameter to the model, but places only those of the path, query, headers and body. The request goes out without it, and without any error.
workaround: Send the cookie from `headerProvider`.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
