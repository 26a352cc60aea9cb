title: adk-js drops log probabilities from model responses
status: gap
harm: medium
topics: [models]
reason: The request asks for them and the model sends them, but callbacks and events never see them.
workaround: Make the requests that need them with `@google/genai` directly.
where:
  py: models/llm_response.py
  js: models/llm_response.js
feature: avgLogprobs
versions: [py@2.17.1, js@2.0.0]
