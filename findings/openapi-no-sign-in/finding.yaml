title: An OpenAPI tool of adk-js with an OAuth client never asks the user to sign in
status: bug
basis: In the case `openapi/oauth-sign-in`, adk-js fails a valid OAuth setup for lack of a code that it never asked for.
harm: high
topics: [openapi, auth]
reason: adk-js asks for a credential only when the tool has none at all. It takes the client's id and secret for one, tries to exchange a code that it does not have, and gives the model that error. adk-python sends the user a link.
workaround: Call the API from a function tool that asks for the credential with `requestCredential`.
where:
  py: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.py
  js: tools/openapi_tool/openapi_spec_parser/tool_auth_handler.js
versions: [py@2.17.1, js@2.0.0]
