title: Asked for a sign-in link without an OAuth client, adk-js returns the credential as it is, and adk-python raises
status: intended
basis: The docstring of adk-python's `generate_auth_uri` lists the error for a credential without an `oauth2` section.
harm: low
topics: [library, auth]
reason: "`AuthHandler.generateAuthUri` has nothing to build a link from. A request for a credential checks for the client first, so only a direct call notices."
workaround: Call `generateAuthRequest` instead.
where:
  py: auth/auth_handler.py
  js: auth/auth_handler.js
versions: [py@2.17.1, js@2.0.0]
