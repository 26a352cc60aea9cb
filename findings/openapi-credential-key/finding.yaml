title: An OpenAPI tool keeps its credential under another state key in adk-js
status: bug
basis: "`getCredentialKey` in adk-js gives all schemes of one type one key, so one API is sent the credential that the user gave for another."
harm: high
topics: [openapi, auth, state, security]
reason: adk-python's key holds digests of the scheme and the configured credential, and its value is in snake case. adk-js's key holds only the scheme's type, so two APIs with schemes of one type share one stored credential. A session that moves between the runtimes asks for the credential again.
workaround: Configure every toolset with a credential that needs no exchange, which adk-js does not store. Or use one API of each type in a session.
where:
  py: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.py
  js: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.js
versions: [py@2.17.1, js@2.0.0]
