about: An answer from a user who declined to sign in holds no code, so the tool gets no token.
agent: credential_tools
via: server
env: { OWN_STATE: lane-4 }
services:
  PROVIDER: [{ request: POST /token, status: 400, body: { error: invalid_grant } }]
queries:
  - How many laps?
  - answer: adk_request_credential
    with:
      authScheme: { type: oauth2, flows: {} }
      exchangedAuthCredential:
        authType: oauth2
        oauth2: { authResponseUri: "http://127.0.0.1/back?error=access_denied&state=lane-4" }
model: [{ call: count_laps, turn: 1 }, { text: Sign in first., turn: 2 }]
expect:
  outcome: completed
  results: { $lacks: { response: { used: { $contains: made-up } } } }
