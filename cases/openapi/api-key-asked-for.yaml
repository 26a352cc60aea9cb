about: A tool without a credential asks for one, and keeps it for later turns.
agent: openapi_tools
via: server
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          security: [{key: []}]
    components:
      securitySchemes:
        key: {type: apiKey, in: header, name: X-Key}
services:
  API:
    - { request: GET /plants, body: { plants: 2 }, requestHeaders: [X-Key] }
queries:
  - List the plants
  - answer: adk_request_credential
    with:
      authScheme: { type: apiKey, in: header, name: X-Key }
      exchangedAuthCredential: { authType: apiKey, apiKey: made-up-key }
  - And again
model:
  - { call: list_plants, turn: 1 }
  - { text: Two., turn: 2 }
  - { call: list_plants, turn: 3 }
  - { text: Still two., turn: 3 }
expect:
  calls:
    - list_plants
    - { name: adk_request_credential, args: { $contains: { $contains: nursery } } }
    - list_plants
  serviceRequests: [{ headers: { x-key: made-up-key } }, { headers: { x-key: made-up-key } }]
