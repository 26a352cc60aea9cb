about: A cookie parameter is sent as a cookie.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          parameters: [{name: basket, in: cookie, schema: {type: string}}]
services:
  API:
    - { request: GET /plants, body: { plants: 2 }, requestHeaders: [Cookie] }
queries: [See to it]
model:
  - { call: list_plants, args: { basket: b7 } }
  - Two.
expect:
  serviceRequests: [{ headers: { cookie: basket=b7 } }]
