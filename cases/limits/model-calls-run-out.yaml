about: The model call after the last one allowed is not made, and the turn ends in an error.
agent: call_budget
via: server
queries: [Try the door]
model: [{ call: knock }, { call: knock }]
expect:
  requests: { $count: 2 }
  errors: { $contains: { message: { $contains: Max number of llm calls } } }
