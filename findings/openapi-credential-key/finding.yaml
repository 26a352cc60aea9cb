title: An OpenAPI tool keeps its credential under another state key in adk-js
status: bug
harm: medium
topics: [openapi, auth, state]
reason: adk-python's key holds a digest of the scheme, and its value is in snake case. adk-js's key holds only the scheme's type, so two APIs with schemes of one type share one credential. A session that moves between the runtimes asks for the credential again.
workaround: Configure each toolset's credential, or use one API of each type in a session.
where:
  py: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.py
  js: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.js
versions: [py@2.17.1, js@2.0.0]
