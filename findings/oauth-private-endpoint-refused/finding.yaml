title: adk-js fails the turn when an OAuth token endpoint is private or not HTTPS
status: intended
harm: high
topics: [auth, security]
reason: adk-js sends a code only to a public HTTPS address, and has no option to allow another. adk-python exchanges it with any address, such as that of a provider on the same machine or network. For the same reason adk-js follows no redirect from a token endpoint, and seeks no metadata at such an address.
workaround: Give the provider a public HTTPS address.
where:
  py: auth/exchanger/oauth2_credential_exchanger.py
  js: auth/oauth2/oauth2_utils.js
versions: [py@2.17.1, js@2.0.0]
