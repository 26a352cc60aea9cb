title: adk-js throws when a credential lacks what its exchange needs, and adk-python goes on without a token
status: intended
basis: adk-js's `BaseCredentialExchanger` documents that a failed exchange throws, and adk-python's `OAuth2CredentialExchanger` that it returns the credential unchanged.
harm: high
topics: [auth, errors]
reason: An answer whose `authResponseUri` has no code, as from a user who declined to sign in, fails the turn in adk-js. So does a missing token address or client, or a provider that refuses. adk-python logs the failure, and hands the tool the credential as it was.
workaround: Let the client answer only when the provider has sent a code.
where:
  py: auth/exchanger/oauth2_credential_exchanger.py
  js: auth/oauth2/oauth2_credential_exchanger.js
versions: [py@2.17.1, js@2.0.0]
