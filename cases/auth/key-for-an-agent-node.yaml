about: A tool of a workflow's agent node asks for a key, and gets it.
agent: key_for_an_agent_node
via: server
queries:
  - Hello.
  - answer: adk_request_credential
    with:
      authScheme:
        type: apiKey
        in: header
        name: X-Key
      credentialKey: pass
      exchangedAuthCredential:
        authType: apiKey
        apiKey: made-up-key
model:
  - turn: 1
    call: tool_18
  - turn: 2
    text: Answer 90.
expect:
  turns: { 2: { results: [{ response: { done: true } }] } }
