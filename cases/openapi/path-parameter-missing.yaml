about: A call without its path parameter sends nothing, and the model is told.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants/{name}:
        delete:
          operationId: remove_plant
          description: Removes a plant.
          parameters: [{name: name, in: path, required: true, schema: {type: string}}]
services:
  API:
    - { request: DELETE /plants/*, body: { removed: 0 } }
queries: [See to it]
model:
  - { call: remove_plant }
  - Which one?
expect:
  serviceRequests: []
  errors: [{ tool: remove_plant }]
