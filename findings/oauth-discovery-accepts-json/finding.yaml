title: OAuth discovery asks for JSON in adk-js, and for any type in adk-python
status: undecided
harm: low
topics: [library, auth]
reason: "adk-js sends `Accept: application/json`, and adk-python leaves its HTTP client's `*/*`. Both read the answer as JSON."
workaround: Serve the metadata as JSON whatever the request accepts.
where:
  py: auth/oauth2_discovery.py
  js: auth/oauth2/oauth2_discovery.js
versions: [py@2.17.1, js@2.0.0]
