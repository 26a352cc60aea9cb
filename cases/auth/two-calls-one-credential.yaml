about: Two calls of one reply need the same API key.
agent: two_calls_one_credential
via: server
queries:
  - Hello.
model:
  - calls:
      - call: tool_2
      - call: tool_3
expect:
  results: { $count: 2 }
