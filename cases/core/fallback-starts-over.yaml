about: Each turn tries the first model again, and a turn fails when no model is left.
agent: named_fallback_model
via: server
queries: [Today?, Tomorrow?, And then?]
model: [{ http: 503 }, At noon., At one., { http: 503 }, { http: 503 }]
expect:
  requests:
    - model: gemini-2.5-pro
    - model: gemini-2.5-flash
    - model: gemini-2.5-pro
    - model: gemini-2.5-pro
    - model: gemini-2.5-flash
  texts: [At noon., At one.]
  errors: { $contains: {} }
