title: An OpenAPI tool's reply in plain text is under `text` in adk-python, and under `result` in adk-js
status: undecided
harm: medium
topics: [openapi, tools]
reason: adk-js returns the text itself, which the framework wraps. adk-python names it `text`, and adds a `message` with the status when it is empty.
workaround: Read both keys.
where:
  py: tools/openapi_tool/openapi_spec_parser/rest_api_tool.py
  js: tools/openapi_tool/rest_api_tool.js
versions: [py@2.17.1, js@2.0.0]
