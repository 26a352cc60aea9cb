title: adk-js always puts an OAuth client's secret in the form, and adk-python by default uses Basic authentication
status: gap
harm: high
topics: [library, auth]
reason: adk-python follows the credential's `tokenEndpointAuthMethod`, which is `client_secret_basic` unless it is set. adk-js does not read it, so it gets no token from a provider that takes only Basic authentication.
workaround: Register the client with the provider for `client_secret_post`.
where:
  py: auth/oauth2_credential_util.py
  js: auth/oauth2/oauth2_utils.js
versions: [py@2.17.1, js@2.0.0]
