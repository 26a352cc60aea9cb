title: Over the Interactions API, only adk-js keeps the signature of a call
status: undecided
harm: medium
topics: [models, tools]
reason: adk-js copies a thought signature between a call's part and its step, in both directions. adk-python keeps signatures only on thoughts, so a signed call from the history goes out unsigned.
workaround: Do not switch a conversation that has signed calls to the Interactions API.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
