about: An operation needs no id, two parameters may share a name, and a body may be any object or a multipart form.
agent: openapi_tools
env:
  SPEC: |
    paths:
      /seed-trays:
        get: {description: Lists the trays.}
      /beds:
        get:
          operationId: find_bed
          description: Finds a bed.
          parameters:
            - {name: row, in: query, schema: {type: integer}}
            - {name: row, in: header, schema: {type: string}}
      /notes:
        post:
          operationId: add_note
          description: Adds a note.
          requestBody: {content: {application/json: {schema: {type: object}}}}
      /labels:
        post:
          operationId: print_label
          description: Prints a label.
          requestBody:
            content:
              multipart/form-data:
                schema: {type: object, properties: {text: {type: string}}}
services: { API: [{ request: POST /*, body: { done: true } }] }
queries: [See to it]
model:
  - { call: add_note, args: { body: { water: dusk } } }
  - { call: print_label, args: { text: Sage } }
  - Done.
expect:
  serviceRequests:
    - { path: /notes }
    - { path: /labels, body: { $all: [{ $contains: name="text" }, { $contains: Sage }] } }
