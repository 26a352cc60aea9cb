title: The link and the state of an OAuth request are written differently
status: undecided
harm: low
topics: [auth]
reason: By default the link has the same parameters in another order, and its random state is 30 letters and digits in adk-python and a UUID in adk-js. Only adk-python fills in the default of `tokenEndpointAuthMethod`.
workaround: Treat the link and the state as opaque. In a suite, list `state` under `volatile`.
where:
  py: auth/auth_handler.py
  js: auth/auth_handler.js
versions: [py@2.17.1, js@2.0.0]
