about: Of two tools that ask for credentials at once, an answer resumes only the one that it is for.
agent: credential_tools
via: server
env: { OWN_STATE: lane-4 }
services: { PROVIDER: [] }
queries:
  - Open my locker and count my laps
  - answer: adk_request_credential
    with:
      auth_scheme: { type: apiKey, in: header, name: X-Locker }
      exchanged_auth_credential: { authType: apiKey, apiKey: made-up-key }
model: [{ calls: [{ call: open_locker }, { call: count_laps }], turn: 1 }, { text: The locker is open., turn: 2 }]
expect:
  turns:
    1: { calls: [open_locker, count_laps, adk_request_credential, adk_request_credential] }
    2: { results: [{ name: open_locker, response: { used: made-up-key } }] }
