title: Over the Interactions API, adk-js sends a call again together with its result
status: undecided
harm: medium
topics: [models, tools]
reason: The interaction that a request continues already holds the model's call. adk-python sends only the result. adk-js sends the call before it once more, so the model may see the call twice.
workaround: Leave `useInteractionsApi` off for agents that have tools.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
