about: The parsers resolve references, tidy types, name arguments and pick each operation's scheme, and a toolset reads a spec in any form.
agent: openapi_workbench
queries: [Read the specs]
model:
  - call: list_tools
    args:
      rows:
        json_text:
          text: &json '{"paths": {"/a": {"get": {"operationId": "read", "summary": "Reads."}, "put": {"operationId": "write"}}}}'
        named_json: { text: *json, format: json }
        yaml_text: { text: "paths: {/a: {get: {operationId: read}}}", format: yaml }
        yaml_unannounced: { text: "paths: {/a: {get: {operationId: read}}}" }
        yaml_called_json: { text: "---\npaths: {/a: {get: {operationId: read}}}", format: json }
        object_before_text: { spec: { paths: { /b: { get: { operationId: look } } } }, text: *json }
        filtered: { text: *json, only: [write] }
        no_spec: {}
        yaml_by_its_marker: { text: "---\npaths: {/a: {get: {operationId: read}}}" }
  - call: parse_specs
    args:
      rows:
        no_paths: { spec: { openapi: 3.0.3 } }
        methods:
          spec:
            servers: [{ url: /v1 }, { url: /v2 }]
            security: [{ key: [] }]
            components:
              {
                securitySchemes:
                  { key: { type: apiKey, in: header, name: X-Key }, token: { type: http, scheme: bearer } },
              }
            paths:
              /gone: null
              /crates:
                parameters: [{ name: bayNo, in: query, description: The bay., schema: { type: integer } }]
                head: { operationId: probeCrates, summary: Probes., description: Probes the crates. }
                options: { operationId: AskCrates, summary: Asks., security: [{ token: [] }, { key: [] }] }
                trace: { operationId: trace, parameters: [{ name: depth, in: header, required: true }] }
        names_kept:
          keep_names: true
          spec: { paths: { /a: { get: { operationId: read, parameters: [{ name: bayNo, in: query }] } } } }
        references:
          spec:
            paths:
              /crates:
                post:
                  operationId: pack
                  parameters:
                    - { $ref: "#/components/parameters/Bay" }
                    - { name: spare, in: query, schema: { $ref: "#/components/schemas/Size" } }
                    - { name: tree, in: query, schema: { $ref: "#/components/schemas/Crate" } }
                    - { $ref: "#/components/parameters/Unknown" }
            components:
              parameters: { Bay: { name: bay, in: query, schema: { $ref: "#/components/schemas/Size" } } }
              schemas:
                Size: { type: integer, enum: [1, 2] }
                Crate: { type: object, properties: { inner: { $ref: "#/components/schemas/Crate", title: Inner } } }
        external_reference:
          spec: { paths: { /a: { $ref: "other.yaml#/a" } } }
          mentions: [External references]
        types:
          spec:
            paths:
              /a:
                get:
                  operationId: read
                  parameters:
                    - { name: capitals, in: query, schema: { type: STRING } }
                    - { name: unknown, in: query, schema: { type: Any, title: Free } }
                    - { name: several, in: query, schema: { type: [String, string, 7, file, "null"] } }
                    - { name: none_left, in: query, schema: { type: [file], title: Free } }
                    - {
                        name: deep,
                        in: query,
                        schema: { anyOf: [{ type: Array, items: { type: Number } }, { type: boolean }] },
                      }
        server_choice:
          spec:
            servers: [{ url: "/{zone}", variables: { zone: { enum: [north, south] } } }]
            paths: { /a: { get: { operationId: read } } }
        server_unresolved:
          spec: { servers: [{ url: "/{zone}" }], paths: { /a: { get: { operationId: read } } } }
          mentions: [zone]
  - call: parse_operations
    args:
      rows:
        no_id: { operation: {}, mentions: [ID is missing] }
        long_id: { operation: { operationId: countEveryCrateInEveryBayOfEveryDepotThatTheCompanyHasEverOwned } }
        names_kept: { keep_names: true, operation: { operationId: read, parameters: [{ name: bayNo, in: query }] } }
        no_media_type: { operation: { operationId: pack, requestBody: { content: {} } } }
        fields:
          operation:
            operationId: pack
            responses:
              "201": { description: Packed., content: { application/json: { schema: { type: object } } } }
              "204": { description: Nothing. }
            requestBody:
              content:
                application/json:
                  schema:
                    type: object
                    required: [netWeight]
                    properties: { netWeight: { type: number, description: In kilos. }, label: { type: string } }
                text/plain: { schema: { type: string } }
        empty_replies:
          operation: { operationId: pack, responses: { "200": { description: Done., content: { text/plain: {} } } } }
        bare_reply: { operation: { operationId: pack, responses: { "204": { description: Done. } } } }
        one_value:
          operation:
            operationId: pack
            requestBody:
              { description: A size., content: { application/json: { schema: { oneOf: [{ type: integer }] } } } }
        list:
          operation:
            operationId: pack
            requestBody: { description: Sizes., content: { application/json: { schema: { type: array } } } }
        free_object:
          operation:
            operationId: pack
            requestBody: { description: Anything., content: { application/json: { schema: { type: object } } } }
        same_name:
          operation:
            operationId: pack
            parameters: [{ name: bay, in: query }, { name: bay, in: header }, { name: bay, in: cookie }]
  - Read.
expect:
  results:
    - response: { json_text: ["read: Reads.", "write: "], filtered: ["write: "], no_spec: { refused: [] } }
    - response:
        methods:
          - { name: probe_crates, description: Probes the crates., request: head /v1/crates, scheme: apiKey }
          - { name: ask_crates, description: Asks., scheme: http }
          - { parameters: { depth: { required: true }, bay_no: { original: bayNo, description: The bay. } } }
        references:
          - parameters:
              spare: { schema: { enum: [1, 2] } }
              tree: { schema: { properties: { inner: { $exactly: { title: Inner } } } } }
        external_reference: { refused: [External references] }
        types:
          - parameters:
              unknown: { schema: { $exactly: { title: Free } } }
              several: { schema: { type: [string, "null"] } }
    - response:
        no_id: { refused: [ID is missing] }
        fields: { title: pack_Arguments, required: [net_weight] }
