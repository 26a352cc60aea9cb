title: Through the Interactions API, adk-js drops the code that the model ran, and its result
status: bug
harm: high
topics: [models]
reason: adk-python saves every step of the reply. Without streaming, adk-js keeps only those after the last result of code, so the session and the client have the answer without the work behind it.
workaround: Leave `useInteractionsApi` off for an agent whose model runs code.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
