title: adk-js's `RoutedLlm` asks Gemini for a model with the router's own name
status: bug
basis: The request names a model that Gemini does not have, as the case `core/fallback-model` shows.
harm: high
topics: [models]
reason: adk-python's `FallbackModel` names the chosen model in each request. `RoutedLlm` hands the request on unchanged, so it asks for `RoutedLlm[…]`, which is no model of Gemini's. Only a scripted model answers that.
workaround: In the router, set `request.model` to the name of the model that it picks.
where:
  py: models/_fallback_model.py
  js: models/routed_llm.js
versions: [py@2.17.1, js@2.0.0]
