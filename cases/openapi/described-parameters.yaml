about: The model is told what the spec says of a parameter, under a name in snake case.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
          parameters:
            - {name: colour, in: query, description: The colour of the flowers., schema: {type: string}}
            - {name: X-Shop-Id, in: header, schema: {type: string}}
services:
  API:
    - { request: GET /plants, body: { plants: 2 } }
queries: [See to it]
model:
  - Which colour?
expect:
  requests:
    - tools:
        [
          {
            parameters:
              { properties: { colour: { description: The colour of the flowers. }, x_shop_id: { type: string } } },
          },
        ]
