title: An OpenAPI tool of adk-js sends an API key as `Authorization` when its scheme names a cookie
status: bug
basis: The type of adk-js's `createApiKeyScheme` accepts `cookie` as the key's place, and `applyCredential` sends the key elsewhere.
harm: high
topics: [openapi, auth]
reason: adk-js places a key in a header or in the query. For any other place it falls back to the `Authorization` header, so the service does not get its cookie.
workaround: Send the cookie from `headerProvider`.
where:
  py: tools/openapi_tool/auth/auth_helpers.py
  js: tools/openapi_tool/auth/auth_helpers.js
versions: [py@2.17.1, js@2.0.0]
