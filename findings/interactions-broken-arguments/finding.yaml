title: adk-js runs a streamed interaction's call without arguments when they are not JSON
status: bug
basis: "`convertInteractionEventToLlmResponse` discards the model's arguments, and the tool runs with values that the model did not give."
harm: high
topics: [models, streaming, tools]
reason: adk-python ends the reply with `JSON_PARSE_ERROR`. adk-js logs the fault and hands the call on with no arguments, so a tool that needs none, or has defaults, runs.
workaround: Do not combine `useInteractionsApi` with streaming.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
