about: A message of the user that holds a function call is refused.
agent: plain_chat
via: server
queries:
  - parts: [Hello, { functionCall: { name: open_safe, args: {} } }]
model: [Hello.]
expect:
  outcome: failed
