title: Through the Interactions API, adk-js drops the code that the model ran, and its result
status: bug
basis: "`convertStepToParts` converts code and its result, but `getLatestModelParts` cuts both off, so they are lost from the session."
harm: high
topics: [models]
reason: adk-python saves the code and its result. Without streaming, adk-js keeps only the steps after the last result of code, and in a stream it ignores the steps of code. The session and the client have the answer without the work behind it.
workaround: Leave `useInteractionsApi` off for an agent whose model runs code.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
