about: A request goes to the model's address with its key, its headers and ADK's label, and can be cancelled.
agent: model_clients
queries: [Go ahead]
model:
  - {
      call: send,
      args: { options: { model: gemini-9, apiKey: own, headers: { x-team: red } }, env: { GOOGLE_API_KEY: usual } },
    }
  - {
      call: send,
      args:
        {
          options: { model: gemini-9, stream: true, requestHeaders: { x-team: blue } },
          env: { GOOGLE_API_KEY: usual },
        },
    }
  - {
      call: send,
      args:
        {
          options: { requestHeaders: { user-agent: kiosk, x-goog-api-client: kiosk } },
          env: { GOOGLE_API_KEY: usual },
        },
    }
  - { call: send, args: { options: { cancel: true }, env: { GOOGLE_API_KEY: usual } } }
  - { call: send, args: { options: { cancel: true, stream: true }, env: { GOOGLE_API_KEY: usual } } }
  # The scripted model's history shows neither a thought without text nor an empty step.
  - call: send
    args:
      env: { GOOGLE_API_KEY: usual }
      options:
        useInteractionsApi: true
        contents:
          - { role: user, parts: [{ videoMetadata: { fps: 1 } }] }
          - { role: model, parts: [{ thought: true, thoughtSignature: b25l }, { thought: true }] }
          - { role: user, parts: [{ text: Anyone? }] }
  - Done.
expect:
  results:
    - response: { path: "/v1beta/models/gemini-9:generateContent", key: own, team: red, labelled: [true, true] }
    - response:
        { path: "/v1beta/models/gemini-9:streamGenerateContent", key: usual, team: blue, labelled: [true, true] }
    - response: { labelled: [true, true] }
    - response: { cancelled: true }
    - response: { cancelled: true }
    - response:
        steps:
          - { type: thought, signature: b25l }
          - { type: thought, signature: { $absent: true } }
          - { type: user_input, content: [{ text: Anyone? }] }
