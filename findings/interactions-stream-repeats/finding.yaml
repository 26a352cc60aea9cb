title: adk-js saves a streamed interaction's text twice, and runs each of its calls three times
status: bug
basis: One call of the model runs its tool three times, as `streaming/interactions-call` shows.
harm: high
topics: [models, streaming, tools]
reason: adk-js hands on the whole reply when the interaction completes and again when the stream ends, and a call also when its own step stops. None of these is marked as partial, so each is saved and its calls are run. adk-python hands the reply on once.
workaround: Do not combine `useInteractionsApi` with streaming, which `toA2a` always switches on.
where:
  py: models/interactions_utils.py
  js: models/interactions_utils.js
versions: [py@2.17.1, js@2.0.0]
