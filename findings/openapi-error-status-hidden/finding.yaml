title: An OpenAPI tool of adk-js gives the model an error's body as if the request had worked
status: undecided
harm: high
topics: [openapi, tools, errors]
reason: adk-js does not look at the status of a reply. adk-python returns an `error` with the status and the body. A 404 with an empty list reads as an empty list.
workaround: Let the API say in each error's body that it is one.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
