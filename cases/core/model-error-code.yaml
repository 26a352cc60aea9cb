about: The model answers 400, and the saved error is coded by the name of the status.
agent: plain_chat
via: server
queries: [Hello]
model: [{ http: 400 }]
expect:
  errors: { $contains: INVALID_ARGUMENT }
