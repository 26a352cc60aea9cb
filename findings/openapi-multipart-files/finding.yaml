title: The fields of a multipart OpenAPI body are files in adk-python, and plain fields in adk-js
status: bug
basis: In the case `openapi/loosely-written-spec`, adk-python uploads a text field as a binary file, against the spec that the tool was built from.
harm: high
topics: [openapi, tools]
reason: adk-python sends each field as a file named `upload`, whatever its schema says, and adk-js sends each as text. A service that tells the two apart accepts only one of the requests.
workaround: Use a JSON or URL-encoded body where the service takes one.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
