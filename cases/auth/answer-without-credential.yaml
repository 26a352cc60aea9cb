about: An answer that holds no credential does not resume the tool.
agent: credential_tools
via: server
services: { PROVIDER: [] }
queries:
  - Open my locker
  - { answer: adk_request_credential, with: { authScheme: { type: apiKey, in: header, name: X-Locker } } }
model: [{ call: open_locker, turn: 1 }, { text: It stays shut., turn: 2 }]
expect:
  results: { $lacks: { response: { status: open } } }
