about: An optional parameter that the model sets to null is not sent.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          parameters: [{name: colour, in: query, schema: {type: string}}, {name: size, in: query, schema: {type: string}}]
services:
  API:
    - { request: GET /plants, body: { plants: 2 } }
queries: [See to it]
model:
  - { call: list_plants, args: { colour: null, size: small } }
  - Two.
expect:
  serviceRequests: [{ query: { $exactly: { size: small } } }]
