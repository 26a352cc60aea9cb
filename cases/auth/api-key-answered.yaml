about: An API key resumes the tool that asked for it, under the key that the tool named. It lasts for that turn only.
agent: credential_tools
via: server
services: { PROVIDER: [] }
queries:
  - Open my locker
  - answer: adk_request_credential
    with:
      authScheme: { type: apiKey, in: header, name: X-Locker }
      credentialKey: another
      exchangedAuthCredential: { authType: apiKey, apiKey: made-up-key }
  - And again
model: [{ call: open_locker, turn: 1 }, { text: It is open., turn: 2 }, { call: open_locker, turn: 3 }]
expect:
  turns:
    2: { results: [{ response: { status: open, used: made-up-key } }] }
    3: { calls: [open_locker, adk_request_credential] }
