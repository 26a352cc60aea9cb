about: A REST tool encodes its body by the first media type, adds its key to the query, and sends nothing for a path that it cannot make.
agent: openapi_workbench
services:
  API:
    - { request: POST /drawings, body: { stored: true } }
    - { request: POST /**, body: { stored: true }, requestHeaders: [Content-Type, Authorization] }
queries: [Send them]
model:
  - call: send_each
    args:
      rows:
        vendor_json:
          operation:
            requestBody:
              content:
                application/merge-patch+json:
                  &fields { schema: { type: object, properties: { label: { type: string } } } }
                text/plain: *fields
          args: { label: oak, undeclared: 1 }
        one_value:
          operation: { requestBody: { content: { application/json: { schema: { oneOf: [{ type: integer }] } } } } }
          args: { body: 7 }
        key_beside_query:
          operation: { parameters: [{ name: bay, in: query }] }
          args: { bay: 4 }
          scheme: { type: apiKey, in: query, name: key }
          credential: { authType: apiKey, apiKey: made&up }
        dots_in_a_name:
          path: /crates/{name}
          operation: &named { parameters: [{ name: name, in: path, required: true }] }
          args: { name: a..b c }
        first_type_unknown:
          path: /drawings
          operation: { requestBody: { content: { application/xml: *fields, application/json: *fields } } }
          args: { label: oak }
        no_server: { base: "", operation: {} }
        this_folder: { path: "/crates/{name}", operation: *named, args: { name: . } }
        parent_folder: { path: "/crates/{name}", operation: *named, args: { name: .. } }
  - Sent.
expect:
  serviceRequests:
    - { body: { $exactly: { label: oak } }, headers: { content-type: application/merge-patch+json } }
    - { body: 7 }
    - { query: { bay: "4", key: made&up } }
    - { path: { $contains: a..b } }
    - { path: /drawings, body: { $absent: true } }
  results: [{ response: { no_server: { refused: [] }, this_folder: { refused: [] }, parent_folder: { refused: [] } } }]
