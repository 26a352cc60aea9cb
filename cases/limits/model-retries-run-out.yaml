about: When the last attempt at a request fails too, the turn ends in an error.
agent: model_retries
via: server
queries: [Hello]
model: [{ http: 503 }, { http: 503 }]
expect:
  requests: { $count: 2 }
  errors: { $contains: {} }
