about: The fields of a JSON or form body are arguments of their own, also behind a reference. Plain text is one argument.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /orders:
        post:
          operationId: place_order
          description: Places an order.
          requestBody:
            content:
              application/json:
                schema: {$ref: '#/components/schemas/Order'}
      /labels:
        put:
          operationId: print_label
          description: Prints a label.
          requestBody:
            content:
              application/x-www-form-urlencoded:
                schema: {type: object, properties: {text: {type: string}}}
      /notes:
        patch:
          operationId: add_note
          description: Adds a note.
          requestBody:
            content:
              text/plain:
                schema: {type: string}
    components:
      schemas:
        Order:
          type: object
          required: [plantName]
          properties:
            plantName: {type: string}
            pots: {type: array, items: {type: integer}}
services:
  API:
    - { request: POST /orders, status: 201, body: { order: 7 }, requestHeaders: [Content-Type] }
    - { request: PUT /labels, body: { printed: true } }
    - { request: PATCH /notes, body: { notes: 1 }, requestHeaders: [Content-Type] }
queries: [See to it]
model:
  - { call: place_order, args: { plant_name: sage, pots: [9, 12] } }
  - { call: print_label, args: { text: Sage & thyme } }
  - { call: add_note, args: { body: Water at dusk } }
  - Done.
expect:
  serviceRequests:
    - { body: { $exactly: { plantName: sage, pots: [9, 12] } }, headers: { content-type: application/json } }
    - { form: { text: Sage & thyme } }
    - { body: Water at dusk, headers: { content-type: text/plain } }
