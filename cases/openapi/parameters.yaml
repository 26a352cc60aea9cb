about: Path, query and header parameters go to their places, under the names of the spec. An unknown argument goes nowhere.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants/{plantName}:
        get:
          operationId: findPlant
          description: Finds a plant.
          parameters:
            - {name: plantName, in: path, required: true, schema: {type: string}}
            - {name: inStock, in: query, schema: {type: boolean}}
            - {name: limit, in: query, schema: {type: integer}}
            - {name: region, in: header, schema: {type: string}}
services:
  API:
    - { request: GET /plants/*, body: { pots: 3 }, requestHeaders: [Region] }
queries: [See to it]
model:
  - { call: find_plant, args: { plant_name: sage/red, in_stock: false, limit: 0, region: north, colour: red } }
  - { call: find_plant, args: { plant_name: sweet pea } }
  - Three pots of each.
expect:
  serviceRequests:
    - { path: /plants/sage%2Fred, query: { $exactly: { inStock: "false", limit: "0" } }, headers: { region: north } }
    - { path: /plants/sweet pea, query: { $absent: true }, headers: { $exactly: {} } }
  results: [{ response: { pots: 3 } }, { response: { pots: 3 } }]
