about: A body that is a list is one argument, named `array`.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /beds:
        post:
          operationId: water_beds
          description: Waters beds.
          requestBody:
            content:
              application/json:
                schema: {type: array, items: {type: integer}}
services:
  API:
    - { request: POST /beds, body: { watered: 2 } }
queries: [See to it]
model:
  - { call: water_beds, args: { array: [1, 2] } }
  - Watered.
expect:
  serviceRequests: [{ body: [1, 2] }]
