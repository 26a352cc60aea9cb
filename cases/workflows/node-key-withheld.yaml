about: A node does not run when its request for a key comes back without one.
agent: node_with_key
via: server
queries:
  - My coat
  - {
      answer: adk_request_credential,
      with: { authScheme: { type: apiKey, in: header, name: X-Key }, credentialKey: locker },
    }
expect:
  outputs: []
  turns: { 2: { outcome: completed } }
