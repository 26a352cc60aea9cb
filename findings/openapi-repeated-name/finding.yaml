title: OpenAPI parameters of one name are numbered from 1 in adk-js, and from 0 in adk-python
status: undecided
harm: medium
topics: [openapi, tools, schemas]
reason: The first keeps its name on both sides. The second `row` is `row_0` in adk-python and `row_1` in adk-js, which is adk-python's name for a third.
workaround: Give the parameters of an operation different names.
where:
  py: tools/openapi_tool/openapi_spec_parser/operation_parser.py
  js: tools/openapi_tool/openapi_spec_parser/operation_parser.js
versions: [py@2.17.1, js@2.0.0]
