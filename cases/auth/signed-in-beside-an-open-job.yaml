about: A credential arrives for one long-running call, while another of the same reply is still open.
agent: signed_in_beside_an_open_job
via: server
queries:
  - Export and back up.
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
    calls:
      - call: start_export
      - call: start_backup
  - turn: 2
    text: Both are under way.
expect:
  outcome: completed
