about: A model takes its service, key, project and location from its options before the variables, and refuses what is incomplete.
agent: model_clients
queries: [Go ahead]
model:
  - calls:
      - { call: settle, args: { options: { model: gemini-9, apiKey: own }, env: { GOOGLE_API_KEY: usual } } }
      - {
          call: settle,
          args: { options: {}, env: { GOOGLE_GENAI_API_KEY: first, GOOGLE_API_KEY: second, GEMINI_API_KEY: third } },
        }
      - { call: settle, args: { options: {}, env: { GOOGLE_API_KEY: second, GEMINI_API_KEY: third } } }
      - { call: settle, args: { options: {}, env: { GEMINI_API_KEY: third } } }
      - {
          call: settle,
          args:
            {
              options: { vertexai: true, project: own, location: us-east1 },
              env: { GOOGLE_CLOUD_PROJECT: orchard, GOOGLE_CLOUD_LOCATION: europe-west1 },
            },
        }
      - {
          call: settle,
          args:
            {
              options: {},
              env:
                {
                  GOOGLE_GENAI_USE_VERTEXAI: "TRUE",
                  GOOGLE_CLOUD_PROJECT: orchard,
                  GOOGLE_CLOUD_LOCATION: europe-west1,
                },
            },
        }
      - {
          call: settle,
          args:
            {
              options: {},
              env:
                {
                  GOOGLE_GENAI_USE_ENTERPRISE: "1",
                  GOOGLE_CLOUD_PROJECT: orchard,
                  GOOGLE_CLOUD_LOCATION: europe-west1,
                },
            },
        }
      - {
          call: settle,
          args:
            {
              options: {},
              env:
                {
                  GOOGLE_GENAI_USE_ENTERPRISE: "0",
                  GOOGLE_GENAI_USE_VERTEXAI: "1",
                  GOOGLE_CLOUD_PROJECT: orchard,
                  GOOGLE_CLOUD_LOCATION: europe-west1,
                },
            },
        }
      - { call: settle, args: { options: { vertexai: true, project: own }, env: {} } }
      - { call: settle, args: { options: { vertexai: true, location: us-east1 }, env: {} } }
  - calls:
      - { call: build, args: { options: {}, env: { GOOGLE_API_KEY: usual } } }
      - { call: build, args: { options: {}, env: {} } }
      - { call: build, args: { options: { vertexai: true, project: own, location: us-east1 }, env: {} } }
  - Done.
expect:
  results:
    - response: { model: gemini-9, apiKey: own, vertexai: false, toolsFor: GEMINI_API }
    - response: { apiKey: first }
    - response: { apiKey: second }
    - response: { apiKey: third }
    - response: { project: own, location: us-east1 }
    - response: { vertexai: true, project: orchard, toolsFor: VERTEX_AI }
    - response: { vertexai: true }
    - response: { vertexai: false }
    - response: { refused: true }
    - response: { refused: true }
    - response: { model: gemini-2.5-flash, backend: GEMINI_API }
    - response: { refused: true }
    - response: { backend: VERTEX_AI }
