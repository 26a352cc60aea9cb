about: A configured OAuth access token is sent with the request.
agent: openapi_tools
env:
  CREDENTIAL: '{"authType": "oauth2", "oauth2": {"accessToken": "made-up-token"}}'
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          security: [{login: []}]
    components:
      securitySchemes:
        login:
          type: oauth2
          flows:
            authorizationCode: {authorizationUrl: '$API/authorize', tokenUrl: '$API/token', scopes: {plants: Read.}}
services:
  API:
    - { request: GET /plants, body: { plants: 2 }, requestHeaders: [Authorization] }
queries: [See to it]
model:
  - { call: list_plants }
  - Two.
expect:
  serviceRequests: [{ headers: { authorization: Bearer made-up-token } }]
