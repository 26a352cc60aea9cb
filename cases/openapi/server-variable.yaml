about: A variable in the server's address takes its default.
agent: openapi_tools
env:
  SERVER: "{url: '$API/{stage}', variables: {stage: {default: v2}}}"
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
services:
  API:
    - { request: GET /*/plants, body: { plants: 2 } }
queries: [See to it]
model:
  - { call: list_plants }
  - Two.
expect:
  serviceRequests: [{ path: /v2/plants }]
