about: A tool with an OAuth client asks the user to sign in before it sends anything.
agent: openapi_tools
via: server
volatile: [state]
env:
  CREDENTIAL: '{"authType": "oauth2", "oauth2": {"clientId": "nursery", "clientSecret": "made-up-secret"}}'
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
services: { API: [] }
queries: [List the plants]
model: [{ call: list_plants }, I may not.]
expect:
  calls: [list_plants, adk_request_credential]
  serviceRequests: []
