about: The code that the client brings back is exchanged for a token, with which the tool resumes.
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
        oauth2: { authResponseUri: "http://127.0.0.1/back?code=made-up-code&state=lane-4" }
model: [{ call: count_laps, turn: 1 }, { text: Forty., turn: 2 }]
expect:
  outcome: completed
  serviceRequests: [{ path: /token, form: { grant_type: authorization_code, code: made-up-code } }]
  turns:
    2: { results: [{ response: { used: made-up-token } }] }
