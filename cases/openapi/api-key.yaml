about: A configured API key goes where the operation's scheme says, or else where the spec's does.
agent: openapi_tools
env:
  CREDENTIAL: '{"authType": "apiKey", "apiKey": "made-up-key"}'
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
      /beds:
        get:
          operationId: list_beds
          description: Lists the beds.
          security: [{in_query: []}]
    security: [{in_header: []}]
    components:
      securitySchemes:
        in_header: {type: apiKey, in: header, name: X-Key}
        in_query: {type: apiKey, in: query, name: key}
services:
  API:
    - { request: GET /*, body: { count: 2 }, requestHeaders: [X-Key, Authorization] }
queries: [See to it]
model:
  - { call: list_plants }
  - { call: list_beds }
  - Two of each.
expect:
  serviceRequests:
    - { headers: { $exactly: { x-key: made-up-key } }, query: { $absent: true } }
    - { headers: { $exactly: {} }, query: { key: made-up-key } }
