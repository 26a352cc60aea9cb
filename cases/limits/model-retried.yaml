about: A request that the model could not serve is sent again.
agent: model_retries
queries: [Hello]
model: [{ http: 503 }, Welcome in.]
expect:
  requests: { $count: 2 }
  errors: []
  finalText: Welcome in.
