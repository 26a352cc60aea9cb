about: A query that the spec writes into a path is sent beside the model's. A summary stands in for a description.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /plants?kind=herb:
        get:
          operationId: list_herbs
          summary: Lists the herbs.
          parameters: [{$ref: '#/components/parameters/Size'}]
          responses:
            '200': {description: The herbs., content: {application/json: {schema: {type: object}}}}
    components:
      parameters:
        Size: {name: size, in: query, required: true, schema: {type: string, enum: [small, large]}}
services:
  API:
    - { request: GET /plants, body: { plants: 2 } }
queries: [See to it]
model:
  - { call: list_herbs, args: { size: small } }
  - Two.
expect:
  serviceRequests: [{ path: /plants, query: { $exactly: { kind: herb, size: small } } }]
  requests: { $contains: { tools: [{ description: Lists the herbs., parameters: { required: [size] } }] } }
