about: A call that a credential resumes goes through the tool callbacks again, and its finished sibling does not run twice.
agent: credential_callbacks
via: server
queries:
  - Ring and open
  - answer: adk_request_credential
    with:
      authScheme: { type: apiKey, in: header, name: X-Gate }
      exchangedAuthCredential: { authType: apiKey, apiKey: made-up-key }
  - Open again
  - answer: adk_request_credential
    with: { authScheme: { type: apiKey, in: header, name: X-Gate }, exchangedAuthCredential: null }
model:
  - { calls: [{ call: ring_bell }, { call: open_gate }], turn: 1 }
  - { call: ring_bell, turn: 2 }
  - { text: It is open., turn: 2 }
  - { call: open_gate, turn: 3 }
  - { text: It stays shut., turn: 4 }
expect:
  turns:
    2:
      results: [{ name: open_gate, response: { used: made-up-key, logged: true } }, ring_bell]
      state: { open_gate: 2, ring_bell: 2 }
