title: An OpenAPI tool of adk-js sends a list in a query as one text, and null as `null`
status: bug
basis: In the case `openapi/list-in-query`, adk-js sends a list in another form than the spec that the tool was built from prescribes.
harm: high
topics: [openapi, tools]
reason: adk-js turns each argument into text. adk-python repeats the name for each item of a list, as the default style of OpenAPI says, and leaves out a null. The API gets another filter than the model meant.
workaround: Delete null arguments in a before-tool callback, and let the API take lists with commas.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
