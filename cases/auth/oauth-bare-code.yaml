about: A client may bring back the code itself, without the address that it came in.
agent: credential_tools
via: server
env: { OWN_STATE: lane-4 }
services:
  PROVIDER: [{ request: POST /token, body: { access_token: made-up-token, token_type: Bearer } }]
queries:
  - How many laps?
  - answer: adk_request_credential
    with:
      authScheme: { type: oauth2, flows: {} }
      exchangedAuthCredential:
        authType: oauth2
        oauth2: { authCode: made-up-code, state: lane-4 }
model: [{ call: count_laps, turn: 1 }, { text: Forty., turn: 2 }]
expect:
  outcome: completed
  serviceRequests: [{ path: /token, form: { code: made-up-code } }]
