about: A reply with an error status reaches the model as an error, whatever its body.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
      /beds:
        get:
          operationId: list_beds
          description: Lists the beds.
services:
  API:
    - { request: GET /plants, status: 404, body: { plants: [] } }
    - { request: GET /beds, status: 503, body: Closed for the winter }
queries: [See to it]
model:
  - { call: list_plants }
  - { call: list_beds }
  - The shop is down.
expect:
  errors: [{ message: { $contains: "404" } }, { message: { $contains: "503" } }]
