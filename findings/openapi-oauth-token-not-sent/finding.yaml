title: An OpenAPI tool of adk-js does not send its OAuth access token
status: bug
basis: The doc comment of adk-js's `applyCredential` says that it applies the credential to the request, and it drops an OAuth token.
harm: high
topics: [openapi, auth]
reason: adk-js puts only API keys and HTTP tokens into a request, and never turns an OAuth token into one. The request goes out with no `Authorization` header.
workaround: Give the token as an HTTP bearer credential.
where:
  py: tools/openapi_tool/auth/auth_helpers.py
  js: tools/openapi_tool/auth/auth_helpers.js
versions: [py@2.17.1, js@2.0.0]
