about: The metadata of an A2A request reaches the served agent's tool.
agent: request_metadata
via: a2a
a2aExecutor: [legacy, new]
metadata: { room: "12" }
queries: [Hello]
model: [{ call: read_booking }, Welcome back.]
expect:
  results: [{ response: { sent: { room: "12" } } }]
