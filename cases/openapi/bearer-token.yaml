about: A configured bearer token is sent with the request.
agent: openapi_tools
env:
  CREDENTIAL: '{"authType": "http", "http": {"scheme": "bearer", "credentials": {"token": "made-up-token"}}}'
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          security: [{token: []}]
    components:
      securitySchemes:
        token: {type: http, scheme: bearer}
services:
  API:
    - { request: GET /plants, body: { plants: 2 }, requestHeaders: [Authorization] }
queries: [See to it]
model:
  - { call: list_plants }
  - Two.
expect:
  serviceRequests: [{ headers: { authorization: Bearer made-up-token } }]
