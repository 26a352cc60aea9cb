about: An API key whose scheme names a cookie is sent as that cookie.
agent: openapi_tools
env:
  CREDENTIAL: '{"authType": "apiKey", "apiKey": "made-up-key"}'
  SPEC: |
    paths:
      /plants:
        get: {operationId: list_plants, description: Lists the plants.}
    security: [{in_cookie: []}]
    components:
      securitySchemes:
        in_cookie: {type: apiKey, in: cookie, name: login}
services: { API: [{ request: GET /plants, body: { count: 2 }, requestHeaders: [Cookie, Authorization] }] }
queries: [Count them]
model: [{ call: list_plants }, Two.]
expect:
  serviceRequests: [{ headers: { $exactly: { cookie: login=made-up-key } } }]
