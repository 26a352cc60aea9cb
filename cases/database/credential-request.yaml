about: A request for an API key is stored and read back.
agent: credential_request
via: server
store: postgres
queries:
  - Hello.
model:
  - call: tool_2
expect:
  results: { $count: 1 }
