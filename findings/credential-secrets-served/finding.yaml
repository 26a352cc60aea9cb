title: adk-js's server sends clients the secrets of credentials, which adk-python's takes out
status: bug
basis: adk-js's server leaks the agent's OAuth client secret to the user, as the case `auth/oauth-request` shows.
harm: high
topics: [auth, security, server]
reason: adk-python removes API keys, tokens, codes and client secrets from the events and sessions that its server returns. adk-js returns them as they were saved, so a request for OAuth shows the agent's client secret to the user.
workaround: Put a proxy in front of the server that removes these fields from events and sessions.
where:
  py: cli/api_server.py
  js: server/adk_api_server.js, in adk-devtools
versions: [py@2.17.1, js@2.0.0]
