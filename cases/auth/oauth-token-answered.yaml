about: A client that has done the exchange itself answers with the token, and the tool resumes.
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
        oauth2: { accessToken: made-up-token, state: lane-4 }
model: [{ call: count_laps, turn: 1 }, { text: Forty., turn: 2 }]
expect:
  turns:
    2: { results: [{ response: { used: made-up-token } }] }
