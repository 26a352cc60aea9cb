about: When the first model is unavailable, the request goes to the second, under that model's name.
agent: fallback_model
queries: [Tomorrow?]
model: [{ http: 503 }, Rain.]
expect:
  requests: [{ model: gemini-2.5-pro }, { model: gemini-2.5-flash }]
  finalText: Rain.
