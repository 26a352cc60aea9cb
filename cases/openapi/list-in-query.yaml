about: A list in the query repeats its name, as the default style of OpenAPI says.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          parameters: [{name: colour, in: query, schema: {type: array, items: {type: string}}}]
services:
  API:
    - { request: GET /plants, body: { plants: 2 } }
queries: [See to it]
model:
  - { call: list_plants, args: { colour: [red, blue] } }
  - Two.
expect:
  serviceRequests: [{ query: { colour: [red, blue] } }]
