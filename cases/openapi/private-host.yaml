about: By default a toolset sends nothing to a private address, and the model is told.
agent: openapi_defaults
services:
  API:
    - { request: GET /tides, body: { high: noon } }
queries: [When is high water?]
model:
  - { call: list_tides }
  - At noon, I think.
expect:
  serviceRequests: []
  errors: [{ tool: list_tides }]
