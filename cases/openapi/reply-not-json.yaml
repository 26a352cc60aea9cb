about: A reply in plain text reaches the model, and so does one without a body.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants:
        get:
          operationId: list_plants
          description: Lists the plants.
      /beds:
        delete:
          operationId: clear_beds
          description: Clears the beds.
services:
  API:
    - { request: GET /plants, body: Sage and thyme }
    - { request: DELETE /beds, status: 204 }
queries: [See to it]
model:
  - { call: list_plants }
  - { call: clear_beds }
  - Done.
expect:
  results: [{ response: { $contains: Sage and thyme } }, clear_beds]
