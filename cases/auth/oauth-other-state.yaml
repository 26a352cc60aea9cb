about: An answer to another sign-in is not exchanged, and the tool does not resume.
agent: credential_tools
via: server
env: { OWN_STATE: lane-4 }
services:
  PROVIDER: []
queries:
  - How many laps?
  - answer: adk_request_credential
    with:
      authScheme: { type: oauth2, flows: {} }
      exchangedAuthCredential:
        authType: oauth2
        oauth2: { authResponseUri: "http://127.0.0.1/back?code=made-up-code&state=lane-9" }
model: [{ call: count_laps, turn: 1 }, { text: Sign in again., turn: 2 }]
expect:
  outcome: completed
  serviceRequests: []
  results: { $lacks: { response: { laps: 40 } } }
